// Cross-validation: dealing examples into folds, and measuring predictions.
#pragma once

#include "core/stacking/learners.hpp"

namespace summa {

Vector classSizes(std::span<const Example> examples, std::size_t classes);

/// The examples of each fold. Every class is spread as evenly as the groups allow.
std::vector<std::vector<Example>> dealFolds(std::span<const Example> examples, std::size_t classes,
                                            const StackOptions& options);

struct StackPerformance {
  /// The mean over classes of the AUC against the rest; unset if only one class occurs.
  std::optional<double> auc;
  double logLoss = 0;
  double accuracy = 0;
};

StackPerformance measure(const Matrix& logProbabilities, std::span<const Example> examples);

}  // namespace summa

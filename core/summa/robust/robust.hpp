#pragma once

#include "core/summa/options.hpp"
#include "core/summa/robust/diagnosis.hpp"

namespace summa {

/// Rises whenever a release changes the robust estimator's numbers.
inline constexpr int robustVersion = 1;

/// The estimator that allows for dependent methods. With known labels the estimate has intervals,
/// unless `withIntervals` is false.
Estimate estimateRobustly(const Evidence& evidence, const Signal& signal,
                          const Diagnosis& diagnosis, const SummaOptions& options,
                          bool withIntervals = true);

}  // namespace summa

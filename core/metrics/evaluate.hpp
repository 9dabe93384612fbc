#pragma once

#include <cstddef>
#include <optional>

#include "core/common/columns.hpp"
#include "core/ranks/rank_column.hpp"

namespace summa {

struct EvaluateOptions {
  Direction direction = Direction::higher;
  Missing missing = Missing::unknown;
  /// Scores from here to the positive end are called positive. Unset: ½ for probabilities and
  /// labels, and otherwise 0.
  std::optional<double> threshold;
  /// Longer curves are thinned to about this many points. The areas are always exact.
  std::size_t maxPoints = 2000;
};

struct RocCurve {
  Vector falsePositiveRate;
  Vector truePositiveRate;
};

struct PrecisionRecallCurve {
  Vector selected;  ///< k, for precision at k.
  Vector precision;
  Vector recall;
};

struct Evaluation {
  double auc = 0;
  double averagePrecision = 0;
  double threshold = 0;
  double sensitivity = 0;
  double specificity = 0;
  double balancedAccuracy = 0;
  std::size_t positives = 0;
  std::size_t negatives = 0;
  double prevalence = 0;
  RocCurve roc;
  PrecisionRecallCurve precisionRecall;
};

/// How well scores match the truth, over the samples that have both.
Evaluation evaluate(const Vector& scores, const Vector& truth, const EvaluateOptions& options = {});

}  // namespace summa

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/common/columns.hpp"

namespace summa {

struct TraceOptions {
  /// How many of Algorithm 1's iterations to keep, from the first.
  std::size_t steps = 30;
  /// The share of positives, when the user knows it.
  std::optional<double> prevalence;
};

/// One iteration of Algorithm 1.
struct TraceStep {
  /// The diagonal that it started from, as a share of each method's variance.
  Vector diagonal;
  /// The leading eigenvector, and the AUCs that it would give if the algorithm stopped here.
  Vector weights;
  Vector auc;
};

struct SummaTrace {
  std::vector<TraceStep> steps;
  /// λt/λc^1.5, which estimates (2ρ − 1)/√(ρ(1 − ρ)).
  double skew = 0;
  double prevalence = 0;
};

/// The working of the paper's estimator.
SummaTrace traceSumma(const Columns& table, const TraceOptions& options = {});

}  // namespace summa

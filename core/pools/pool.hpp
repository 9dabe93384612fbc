// Opinion pools: one distribution from several over the same classes.
#pragma once

#include <optional>

#include "core/common/rule_options.hpp"
#include "core/labels/classification.hpp"

namespace summa {

enum class PoolRule { linear, logarithmic, bayesian };

struct PoolOptions {
  PoolRule rule = PoolRule::linear;
  /// For the linear and the logarithmic pool. Unset: equal.
  std::optional<Factors> weights;
  /// The prior that the sources of the Bayesian product share. Unset: uniform.
  std::optional<Vector> prior;
  /// Smaller probabilities are raised to this, so that no source can veto a class.
  double floor = 0;
};

struct PooledDistribution {
  Vector probabilities;
  std::int32_t label = undecided;
  Vector weights;
  /// KL(pool ‖ source) for each source, and their weighted mean.
  Vector divergences;
  double meanDivergence = 0;
  Notes notes;
};

/// `byClass` has a list for each class, with an entry for each source.
PooledDistribution poolDistributions(const std::vector<Vector>& byClass,
                                     const PoolOptions& options = {});

struct PooledTable : Classification {
  std::vector<std::string> methods;
  Vector weights;
  /// For each method, its own most probable class for each sample.
  std::vector<Vector> methodLabels;
};

/// Pools each sample of columns named `method:class`. Where no name has a colon, a column is a
/// method's probability of the second of two classes.
PooledTable poolTable(const Columns& table, const PoolOptions& options = {});

}  // namespace summa

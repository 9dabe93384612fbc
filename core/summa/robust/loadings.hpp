// A method's loading is the correlation of its ranks with the signal that all methods share. If
// they share nothing else, the correlation of two methods is the product of their loadings.
#pragma once

#include "core/common/convergence.hpp"
#include "core/linalg/matrix.hpp"

namespace summa {

struct Loadings {
  /// 1/Σ_j R_ij²: a family of near-copies has about as much of it in all as one method alone.
  Vector distinctness;
  /// Fitted to all pairs, but little to those that are highly correlated.
  Vector broad;
  /// Refitted to the pairs that the broad loadings explain.
  Vector sharp;
  /// The vote on which end is positive, from 0 for a draw to 1 when all methods point one way.
  double signMargin = 0;
  Convergence convergence;
};

Loadings fitLoadings(const Matrix& correlations, const Matrix& overlap);

}  // namespace summa

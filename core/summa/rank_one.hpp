#pragma once

#include <functional>
#include <span>

#include "core/common/convergence.hpp"
#include "core/linalg/leading_eigenpair.hpp"
#include "core/ranks/covariance.hpp"

namespace summa {

/// λ·v·vᵀ, fitted to a covariance off its diagonal.
struct RankOne {
  double scale = 0;
  Vector direction;  ///< Unit length.
  Convergence convergence;
};

/// Algorithm 1: replace the diagonal by that of the leading eigenpair, until it settles. Pairs
/// without overlap are refilled in the same way. The sign follows the majority. `observe` sees
/// each iteration's matrix and its leading eigenpair.
RankOne fitRankOne(const Covariance& covariance,
                   const std::function<void(const Matrix&, const Eigenpair&)>& observe = {});

/// The paper's sign rule: more positive entries than negative, or on a draw a positive sum.
void orientByMajority(std::span<double> direction);

}  // namespace summa

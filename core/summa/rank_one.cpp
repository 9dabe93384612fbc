#include "core/summa/rank_one.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

constexpr double tolerance = 1e-11;

/// An iteration costs O(M²). Few methods may need thousands, and many seldom need ten.
std::size_t iterationLimit(std::size_t methods) {
  return static_cast<std::size_t>(std::clamp(5e7 / square(methods), 50.0, 5000.0));
}

/// Returns the largest change of an entry.
double refill(Matrix& filled, const Matrix& overlap, const Eigenpair& pair) {
  double change = 0;
  for (std::size_t i = 0; i < filled.rows(); ++i) {
    for (std::size_t j = 0; j < filled.rows(); ++j) {
      if (i != j && overlap(i, j) > 0) continue;
      const double entry = pair.value * pair.vector[i] * pair.vector[j];
      change = std::max(change, std::abs(entry - filled(i, j)));
      filled(i, j) = entry;
    }
  }
  return change;
}

}  // namespace

RankOne fitRankOne(const Covariance& covariance,
                   const std::function<void(const Matrix&, const Eigenpair&)>& observe) {
  Matrix filled = covariance.values;
  Eigenpair pair;
  Convergence convergence;
  while (convergence.iterations < iterationLimit(filled.rows())) {
    pair = leadingEigenpair(filled, pair.vector);
    if (observe) observe(filled, pair);
    const double change = refill(filled, covariance.overlap, pair);
    // Relative, because λ grows as N².
    if (convergence.record(pair.value > 0 ? change / pair.value : 0, tolerance)) break;
  }
  orientByMajority(pair.vector);
  return {pair.value, std::move(pair.vector), std::move(convergence)};
}

void orientByMajority(std::span<double> direction) {
  // An entry that is zero but for rounding has no vote.
  constexpr double negligible = 1e-9;
  int lead = 0;
  for (const double entry : direction) lead += (entry > negligible) - (entry < -negligible);
  if (lead > 0 || (lead == 0 && sum(direction) >= 0)) return;
  for (double& entry : direction) entry = -entry;
}

}  // namespace summa

#include "core/summa/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/common/text.hpp"

namespace summa {

double Spectral::skew() const { return lambdaT / std::pow(lambdaC, 1.5); }

// The bounds only keep an absurd skew from dividing by zero.
double Spectral::prevalence() const {
  const double s = skew();
  return std::clamp(0.5 + 0.5 * s / std::hypot(s, 2), 1e-9, 1 - 1e-9);
}

void noteIfUnsettled(const Convergence& convergence, std::string_view step, Notes& notes) {
  if (convergence.converged) return;
  notes.push_back(
      {.code = "not-converged",
       .severity = Severity::warning,
       .message =
           concat(step, " had not settled after ", counted(convergence.iterations, "iteration"),
                  ", as happens when the methods share little or fit no single signal. "
                  "The result is that of the last one; compare it with mean rank.")});
}

std::vector<std::size_t> bestFirst(Vector auc, Estimator estimator) {
  if (estimator == Estimator::robust) {
    for (double& value : auc) value = std::abs(value - 0.5);
  }
  return descendingOrder(auc);
}

double keepTop(Vector& weights, const std::vector<std::size_t>& order, std::size_t top) {
  for (std::size_t place = top; place < order.size(); ++place) weights[order[place]] = 0;
  return normalise(weights);
}

std::vector<std::uint8_t> votedSamples(const RankMatrix& ranks, const Vector& weights) {
  std::vector<std::uint8_t> voted(ranks.samples);
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    if (weights[i] == 0) continue;
    for (std::size_t k = 0; k < ranks.samples; ++k) voted[k] |= ranks.columns[i].has(k);
    if (ranks.columns[i].complete()) break;
  }
  return voted;
}

}  // namespace summa

#include "core/summa/suggest_labels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"
#include "core/ranks/ordering.hpp"

namespace summa {
namespace {

/// Distinct places, ascending. Even steps measure the prevalence best, and Chebyshev's, which crowd
/// the ends, the slope and a rare class; these lie a quarter of the way from the one to the other.
std::vector<std::size_t> spreadOver(std::size_t places, std::size_t count) {
  std::vector<std::size_t> chosen;
  for (std::size_t step = 0; step < count; ++step) {
    const double even = (step + 0.5) / count;
    const double share = std::lerp(even, (1 - std::cos(std::numbers::pi * even)) / 2, 0.25);
    chosen.push_back(step + static_cast<std::size_t>(share * (places - count + 1)));
  }
  return chosen;
}

}  // namespace

std::vector<std::int32_t> suggestLabels(const LabelCandidates& fit, std::size_t count) {
  const std::size_t samples = fit.scores.size();
  if (fit.labels.size() != samples || (fit.known && fit.known->size() != samples)) {
    fail("invalid-input", "The result's lists differ in length. Pass it as summa returned it.");
  }
  Vector open = fit.scores;
  for (std::size_t k = 0; k < samples; ++k) {
    if (fit.labels[k] < 0 || (fit.known && !std::isnan((*fit.known)[k]))) open[k] = gap;
  }
  const Ordering ordering(open);
  count = std::min(count, ordering.size());

  const std::vector<std::size_t> places = spreadOver(ordering.size(), count);

  // Stepping by the golden ratio visits the stretches in an evenly scattered order.
  Vector turns(count);
  for (std::size_t stretch = 0; stretch < count; ++stretch) {
    const double turn = stretch * std::numbers::phi;
    turns[stretch] = std::floor(turn) - turn;
  }
  std::vector<std::int32_t> picks;
  for (const std::size_t stretch : descendingOrder(turns)) {
    picks.push_back(static_cast<std::int32_t>(ordering[places[stretch]]));
  }
  return picks;
}

}  // namespace summa

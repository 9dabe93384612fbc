#include "core/ranks/rank_scale.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

/// Adding 0 turns −0, which JSON would not keep, into 0.
double storable(double score) {
  constexpr double greatest = std::numeric_limits<double>::max();
  return std::clamp(score, -greatest, greatest) + 0.0;
}

/// The share of the training scores that lie below a score, equal ones counting half.
double shareBelow(const RankScale& scale, double score) {
  const Vector& quantiles = scale.quantiles;
  const auto [first, last] = std::equal_range(quantiles.begin(), quantiles.end(), score);
  if (last == quantiles.begin()) return 0;
  if (first == quantiles.end()) return 1;
  // Halves keep the differences finite.
  const double past = first == last
                          ? (score / 2 - first[-1] / 2) / (first[0] / 2 - first[-1] / 2) - 1
                          : (last - first - 1) / 2.0;
  const double index = (first - quantiles.begin()) + (std::isnan(past) ? 0 : past);
  const double stride = quantiles.size() > 1 ? (scale.scored - 1.0) / (quantiles.size() - 1) : 0;
  return (index * stride + 0.5) / scale.scored;
}

}  // namespace

double RankScale::place(double score) const {
  if (quantiles.empty()) return 0;
  const double unscored = missing == Missing::last ? 1 - static_cast<double>(scored) / samples : 0;
  if (std::isnan(score)) return missing == Missing::last ? unscored / 2 - 0.5 : 0;
  const double below = shareBelow(*this, storable(score));
  return unscored + (1 - unscored) * (direction == Direction::higher ? below : 1 - below) - 0.5;
}

bool RankScale::valid() const {
  const bool finite =
      std::all_of(quantiles.begin(), quantiles.end(), [](double q) { return std::isfinite(q); });
  return finite && scored <= samples && quantiles.size() == std::min(scored, mostQuantiles) &&
         std::is_sorted(quantiles.begin(), quantiles.end());
}

RankScale rankScale(std::span<const double> scores, const Ordering& ordering, Direction direction,
                    Missing missing) {
  RankScale scale{direction, missing, scores.size(), ordering.size()};
  const std::size_t count = std::min(scale.scored, RankScale::mostQuantiles);
  const double stride = count > 1 ? (scale.scored - 1.0) / (count - 1) : 0;
  for (std::size_t j = 0; j < count; ++j) {
    scale.quantiles.push_back(storable(scores[ordering[std::lround(j * stride)]]));
  }
  if (direction == Direction::higher) std::reverse(scale.quantiles.begin(), scale.quantiles.end());
  return scale;
}

}  // namespace summa

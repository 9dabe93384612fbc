#include "core/ranks/rank_column.hpp"

#include <numeric>

namespace summa {
namespace {

/// Gives the places [from, to) to the samples sampleAt(from), …, sampleAt(to − 1), which are tied.
void assign(RankColumn& column, std::size_t from, std::size_t to, Random* tieBreaker,
            auto sampleAt) {
  const auto ranked = static_cast<std::int32_t>(column.ranked);
  if (tieBreaker == nullptr || to - from == 1) {
    const auto offset = static_cast<std::int32_t>(from + to) - ranked;
    for (std::size_t place = from; place < to; ++place) column.offsets[sampleAt(place)] = offset;
    return;
  }
  std::vector<std::int32_t> drawn(to - from);
  std::iota(drawn.begin(), drawn.end(), static_cast<std::int32_t>(from));
  tieBreaker->shuffle(drawn);
  for (std::size_t place = from; place < to; ++place) {
    column.offsets[sampleAt(place)] = 2 * drawn[place - from] + 1 - ranked;
  }
}

}  // namespace

RankColumn rankColumn(const Ordering& ordering, std::size_t samples, Missing missing,
                      Random* tieBreaker) {
  const std::size_t scored = ordering.size();
  RankColumn column{.offsets = std::vector<std::int32_t>(samples),
                    .ranked = missing == Missing::last ? samples : scored};
  std::size_t values = 0;
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    assign(column, from, to, tieBreaker, [&](std::size_t place) { return ordering[place]; });
    ++values;
  });

  if (scored < samples) {
    column.presence.resize((samples + 63) / 64);
    for (std::size_t place = 0; place < scored; ++place) {
      column.presence[ordering[place] / 64] |= std::uint64_t{1} << (ordering[place] % 64);
    }
  }
  if (scored < column.ranked) {
    std::vector<std::uint32_t> gaps;
    for (std::size_t k = 0; k < samples; ++k) {
      if (!column.has(k)) gaps.push_back(k);
    }
    assign(column, scored, samples, tieBreaker,
           [&](std::size_t place) { return gaps[place - scored]; });
    column.presence = {};
    ++values;
  }
  column.varies = values > 1;
  return column;
}

}  // namespace summa

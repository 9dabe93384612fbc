#include "core/ranks/rank_column.hpp"

namespace summa {
namespace {

/// The offset of the places [from, to) among `ranked`, when they share their midrank.
std::int32_t offsetOf(std::size_t from, std::size_t to, std::size_t ranked) {
  return static_cast<std::int32_t>(from + to) - static_cast<std::int32_t>(ranked);
}

/// Gives tied samples the places from `from` on, in random order.
void assignShuffled(RankColumn& column, std::vector<std::uint32_t> tied, std::size_t from,
                    Random& random) {
  random.shuffle(tied);
  for (const std::uint32_t sample : tied) {
    column.offsets[sample] = offsetOf(from, from + 1, column.ranked);
    ++from;
  }
}

void assignMidranks(const Ordering& ordering, std::int32_t* offsets, std::size_t ranked) {
  ordering.forEachValue([&ordering, offsets, ranked](std::size_t from, std::size_t to) {
    const std::int32_t offset = offsetOf(from, to, ranked);
    offsets[ordering[from]] = offset;
#pragma GCC unroll 1
    while (++from < to) offsets[ordering[from]] = offset;
  });
}

void breakTies(RankColumn& column, const Ordering& ordering, Random& random) {
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    if (to - from == 1) return;
    std::vector<std::uint32_t> tied;
    for (std::size_t place = from; place < to; ++place) tied.push_back(ordering[place]);
    assignShuffled(column, std::move(tied), from, random);
  });
}

void markPresent(RankColumn& column, const Ordering& ordering) {
  column.presence.resize((column.offsets.size() + 63) / 64);
  for (std::size_t place = 0; place < ordering.size(); ++place) {
    column.presence[ordering[place] / 64] |= std::uint64_t{1} << (ordering[place] % 64);
  }
}

void rankGapsLast(RankColumn& column, std::size_t scored, Random* tieBreaker) {
  std::vector<std::uint32_t> gaps;
  for (std::size_t k = 0; k < column.ranked; ++k) {
    if (!column.has(k)) gaps.push_back(k);
  }
  column.presence = {};
  if (tieBreaker) return assignShuffled(column, std::move(gaps), scored, *tieBreaker);
  for (const std::uint32_t sample : gaps)
    column.offsets[sample] = offsetOf(scored, column.ranked, column.ranked);
}

}  // namespace

RankColumn rankColumn(const Ordering& ordering, std::size_t samples, Missing missing,
                      Random* tieBreaker) {
  const std::size_t scored = ordering.size();
  RankColumn column{.offsets = std::vector<std::int32_t>(samples),
                    .ranked = missing == Missing::last ? samples : scored};
  assignMidranks(ordering, column.offsets.data(), column.ranked);
  // The top sample has the middle rank only if all are tied.
  column.varies = scored > 0 && column.offsets[ordering[0]] != 0;
  if (tieBreaker) breakTies(column, ordering, *tieBreaker);
  if (scored < samples) markPresent(column, ordering);
  if (scored < column.ranked) rankGapsLast(column, scored, tieBreaker);
  return column;
}

}  // namespace summa

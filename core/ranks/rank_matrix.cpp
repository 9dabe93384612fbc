#include "core/ranks/rank_matrix.hpp"

#include <algorithm>

#include "core/linalg/lanes.hpp"

namespace summa {

bool RankMatrix::complete() const {
  return std::all_of(columns.begin(), columns.end(),
                     [](const RankColumn& c) { return c.complete(); });
}

Vector ensembleScores(const RankMatrix& ranks, std::span<const double> weights) {
  Vector scores(ranks.samples);
  for (std::size_t from = 0; from < ranks.samples; from += blockSamples) {
    const std::size_t to = std::min(from + blockSamples, ranks.samples);
    for (std::size_t i = 0; i < ranks.methods(); ++i) {
      const double factor = weights[i] * ranks.columns[i].unit();
      const std::int32_t* offsets = ranks.columns[i].offsets.data();
      if (factor == 0) continue;
      for (std::size_t k = from; k < to; ++k) scores[k] -= factor * offsets[k];
    }
    // Dividing last keeps equal sums of ranks exactly tied.
    for (std::size_t k = from; k < to; ++k) scores[k] /= ranks.samples;
  }
  return scores;
}

Vector projectOnColumns(const RankMatrix& ranks, std::span<const double> values) {
  Vector totals(ranks.methods());
  for (std::size_t from = 0; from < ranks.samples; from += blockSamples) {
    const std::size_t to = std::min(from + blockSamples, ranks.samples);
    for (std::size_t i = 0; i < ranks.methods(); ++i) {
      const std::int32_t* offsets = ranks.columns[i].offsets.data();
      Lanes first{}, second{};
      std::size_t k = from;
      for (; k + 4 <= to; k += 4) {
        first += loadLanes(&values[k]) * loadLanes(offsets + k);
        second += loadLanes(&values[k + 2]) * loadLanes(offsets + k + 2);
      }
      double total = sumLanes(first + second);
      for (; k < to; ++k) total += values[k] * offsets[k];
      totals[i] += total * ranks.columns[i].unit();
    }
  }
  return totals;
}

}  // namespace summa

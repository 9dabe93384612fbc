#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/common/columns.hpp"
#include "core/ranks/rank_column.hpp"

namespace summa {

/// The N × M matrix c of centred ranks.
struct RankMatrix {
  std::size_t samples = 0;
  std::vector<RankColumn> columns;

  std::size_t methods() const { return columns.size(); }
  bool complete() const;
};

/// Samples are worked on in blocks of this many, whose running totals stay in the first cache.
inline constexpr std::size_t blockSamples = 512;

/// Each sample's score −Σ_i weight_i·c_ki / N: higher is more positive, whatever N is.
Vector ensembleScores(const RankMatrix& ranks, std::span<const double> weights);

/// cᵀ·values: for each method, the sum over samples of c_ki·value_k.
Vector projectOnColumns(const RankMatrix& ranks, std::span<const double> values);

}  // namespace summa

#pragma once

#include <cstddef>

#include "core/common/columns.hpp"

namespace summa {

struct RankProfileOptions {
  /// The ranking is cut into this many equal stretches, or one for each sample if that is fewer.
  std::size_t bins = 20;
};

/// Stretches of a ranking, from its top. Tied samples share one, so there may be fewer than asked.
struct RankBins {
  Vector meanRank;
  /// The share of positives in the stretch.
  Vector observed;
  /// The mean of Lemma 6's probability over the stretch.
  Vector predicted;
};

/// Where the two classes lie in one ranking of the samples that have both a score and a label.
struct RankProfile {
  Vector ranks;
  double meanPositiveRank = 0;
  double meanNegativeRank = 0;
  /// Δ: the second less the first.
  double delta = 0;
  /// Theorem 4: Δ/N + ½.
  double auc = 0;
  RankBins bins;
};

RankProfile rankProfile(Vector scores, const Vector& truth, const RankProfileOptions& options = {});

}  // namespace summa

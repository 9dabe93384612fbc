#pragma once

#include <cstddef>
#include <span>

#include "core/common/columns.hpp"
#include "core/ranks/rank_column.hpp"

namespace summa {

/// A summary of one method's training scores, from which a new score gets its rank.
struct RankScale {
  /// Up to this many scores the ranks are exact, and beyond it they are off by under N/256.
  static constexpr std::size_t mostQuantiles = 257;

  Direction direction = Direction::higher;
  Missing missing = Missing::unknown;
  std::size_t samples = 0;
  /// How many of the samples had a score.
  std::size_t scored = 0;
  /// Evenly spaced order statistics, ascending, from the least to the greatest. All are finite,
  /// since JSON has no infinity.
  Vector quantiles;

  /// −c/N for a score or a gap: from −½ for the least positive to ½ for the most.
  double place(double score) const;
  /// Whether the fields agree with each other, as they may not in a damaged file.
  bool valid() const;
};

RankScale rankScale(std::span<const double> scores, const Ordering& ordering, Direction direction,
                    Missing missing);

}  // namespace summa

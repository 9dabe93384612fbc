#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/common/random.hpp"
#include "core/ranks/ordering.hpp"

namespace summa {

/// What a gap means: nothing is known, or the sample fell below the method's cut-off.
enum class Missing { unknown, last };
enum class Ties { average, random };

/// One method's centred ranks c = (rank − (n + 1)/2)·N/n, where it ranked n of the N samples.
/// Rank 1 is the most positive, so a positive sample tends to have c < 0. A gap has c = 0.
struct RankColumn {
  /// 2·rank − (n + 1): an integer even for midranks, and half the size of a double.
  std::vector<std::int32_t> offsets;
  /// A bit for each sample that has a rank; empty when all have.
  std::vector<std::uint64_t> presence;
  /// n.
  std::size_t ranked = 0;
  /// Whether it tells any two samples apart.
  bool varies = false;

  /// c = unit()·offset.
  double unit() const { return ranked > 0 ? 0.5 * offsets.size() / ranked : 0; }
  bool complete() const { return presence.empty(); }
  bool has(std::size_t sample) const {
    return complete() || (presence[sample / 64] >> (sample % 64)) & 1;
  }
};

/// `tieBreaker` shuffles tied samples; without one they share their midrank.
RankColumn rankColumn(const Ordering& ordering, std::size_t samples,
                      Missing missing = Missing::unknown, Random* tieBreaker = nullptr);

}  // namespace summa

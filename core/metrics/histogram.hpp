#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/common/columns.hpp"

namespace summa {

struct HistogramOptions {
  std::size_t bins = 40;
  /// Unset: from the least finite value to the greatest, or a width of 1 around a lone value.
  std::optional<std::array<double, 2>> range;
};

struct Histogram {
  /// Bin i is [edges[i], edges[i + 1]); the last one includes its upper edge.
  Vector edges;
  Vector counts;
};

/// Counts values in bins of equal width. Gaps and values outside the range are left out.
Histogram histogram(const Vector& values, const HistogramOptions& options = {});

}  // namespace summa

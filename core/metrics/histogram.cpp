#include "core/metrics/histogram.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/summary.hpp"

namespace summa {
namespace {

constexpr std::size_t maxBins = 1'000'000;

std::array<double, 2> finiteRange(const Vector& values) {
  const Summary finite = summarise(values);
  if (finite.count == 0) return {0, 1};
  const double margin = finite.least == finite.greatest ? 0.5 : 0;
  return {finite.least - margin, finite.greatest + margin};
}

}  // namespace

Histogram histogram(const Vector& values, const HistogramOptions& options) {
  const std::size_t bins = options.bins;
  requireOption(bins >= 1 && bins <= maxBins, "bins", concat("from 1 to ", maxBins), bins);
  const auto [low, high] = options.range ? *options.range : finiteRange(values);
  requireOption(!options.range || (std::isfinite(low) && std::isfinite(high) && low < high),
                "range", "two finite numbers in rising order", concat(low, " and ", high));

  Histogram result{.edges = Vector(bins + 1), .counts = Vector(bins)};
  for (std::size_t i = 0; i <= bins; ++i) {
    result.edges[i] = std::lerp(low, high, static_cast<double>(i) / bins);
  }
  // Searching the edges, unlike dividing by the width, always agrees with the edges returned.
  const auto inner = result.edges.begin() + 1;
  for (const double value : values) {
    if (value >= low && value <= high) {
      ++result.counts[std::upper_bound(inner, result.edges.end() - 1, value) - inner];
    }
  }
  return result;
}

}  // namespace summa

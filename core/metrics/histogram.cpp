#include "core/metrics/histogram.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"

namespace summa {
namespace {

constexpr std::size_t maxBins = 1'000'000;

std::array<double, 2> finiteRange(const Vector& values) {
  double low = gap;
  double high = gap;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    low = std::fmin(low, value);
    high = std::fmax(high, value);
  }
  if (std::isnan(low)) return {0, 1};
  if (low == high) return {low - 0.5, high + 0.5};
  return {low, high};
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

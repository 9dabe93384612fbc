#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace summa {

/// The squares of numbers up to this size can be summed without overflow.
inline constexpr double maxSummable = 1e100;

/// Of the finite values in a column. All are 0 if there are none.
struct Summary {
  std::size_t count = 0;
  double least = 0, greatest = 0, mean = 0;
  double deviation = 0;  ///< With the divisor `count`.
};

inline Summary summarise(std::span<const double> values) {
  // Welford's updates, which leave a constant's deviation at exactly zero.
  Summary summary;
  double squares = 0;
  for (const double x : values) {
    if (!std::isfinite(x)) continue;
    summary.least = summary.count > 0 ? std::min(summary.least, x) : x;
    summary.greatest = summary.count > 0 ? std::max(summary.greatest, x) : x;
    const double step = x - summary.mean;
    summary.mean += step / ++summary.count;
    squares += step * (x - summary.mean);
  }
  if (summary.count > 0) summary.deviation = std::sqrt(squares / summary.count);
  return summary;
}

inline void fillGaps(std::span<double> values, double filling) {
  for (double& x : values) {
    if (std::isnan(x)) x = filling;
  }
}

}  // namespace summa

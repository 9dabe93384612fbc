#include "core/common/maths.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace summa {

double normalCdf(double x) { return 0.5 * std::erfc(-x / std::numbers::sqrt2); }

double normalQuantile(double probability) {
  if (probability > 0.5) return -normalQuantile(1 - probability);
  // Newton's method on log Φ, which is concave: from a start below the root it rises straight to
  // it.
  double x = -std::sqrt(-2 * std::log(probability));
  for (int iteration = 0; iteration < 50; ++iteration) {
    const double density = std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi);
    const double below = normalCdf(x);
    const double step = std::log(probability / below) * below / density;
    x += step;
    if (std::abs(step) < 1e-14) break;
  }
  return x;
}

double sum(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

double mean(std::span<const double> values) { return sum(values) / values.size(); }

double standardError(std::span<const double> values) {
  const double centre = mean(values);
  double spread = 0;
  for (const double value : values) spread += square(value - centre);
  return std::sqrt(spread / (values.size() * (values.size() - 1.0)));
}

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double normalise(std::span<double> values) {
  const double length = std::sqrt(dot(values, values));
  if (length > 0) {
    for (double& value : values) value /= length;
  }
  return length;
}

double correlation(std::span<const double> a, std::span<const double> b) {
  // Welford's updates, which leave a constant's spread at exactly zero.
  double count = 0, meanA = 0, meanB = 0, spreadA = 0, spreadB = 0, shared = 0;
  for (std::size_t k = 0; k < a.size(); ++k) {
    if (std::isnan(a[k]) || std::isnan(b[k])) continue;
    const double stepA = a[k] - meanA;
    const double stepB = b[k] - meanB;
    meanA += stepA / ++count;
    meanB += stepB / count;
    spreadA += stepA * (a[k] - meanA);
    spreadB += stepB * (b[k] - meanB);
    shared += stepA * (b[k] - meanB);
  }
  if (spreadA <= 0 || spreadB <= 0) return 0;
  return std::clamp(shared / std::sqrt(spreadA * spreadB), -1.0, 1.0);
}

std::vector<std::size_t> descendingOrder(std::span<const double> values) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return values[a] != values[b] ? values[a] > values[b] : a < b;
  });
  return order;
}

}  // namespace summa

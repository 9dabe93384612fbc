#include "core/summa/intervals.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

Interval spanning(const Interval& a, const Interval& b) {
  return {std::min(a[0], b[0]), std::max(a[1], b[1])};
}

/// The k-th of n draws has k/(n + 1) of the distribution below it on average, so rounding outward
/// keeps the coverage with few draws.
Interval central(Vector values, double estimate) {
  if (values.empty()) return spanning({0, 1}, {estimate, estimate});
  std::sort(values.begin(), values.end());
  const std::size_t tail = std::max<std::size_t>((values.size() + 1) / 40, 1);
  return spanning({values[tail - 1], values[values.size() - tail]}, {estimate, estimate});
}

}  // namespace

void Intervals::widen(const Intervals& other) {
  for (std::size_t i = 0; i < auc.size(); ++i) auc[i] = spanning(auc[i], other.auc[i]);
  prevalence = spanning(prevalence, other.prevalence);
}

void Draws::add(Vector aucs, double prevalence) {
  if (!std::isfinite(sum(aucs) + prevalence)) return;
  aucs_.push_back(std::move(aucs));
  prevalences_.push_back(prevalence);
}

Intervals Draws::intervals(const Vector& aucs, double prevalence) const {
  const std::size_t methods = aucs.size();
  Intervals result{.prevalence = central(prevalences_, prevalence),
                   .best = Vector(methods, aucs_.empty() ? 1.0 / methods : 0)};
  for (std::size_t i = 0; i < methods; ++i) {
    Vector values;
    for (const Vector& draw : aucs_) values.push_back(draw[i]);
    result.auc.push_back(central(std::move(values), aucs[i]));
  }
  for (const Vector& draw : aucs_) {
    // Copies differ only by rounding, and share the win.
    const double winning = *std::max_element(draw.begin(), draw.end()) - 1e-9;
    const auto wins = [&](double auc) { return auc >= winning; };
    const double winners = std::count_if(draw.begin(), draw.end(), wins);
    for (std::size_t i = 0; i < methods; ++i) result.best[i] += wins(draw[i]) / (winners * size());
  }
  return result;
}

}  // namespace summa

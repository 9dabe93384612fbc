// What the options of the rules for combining share.
#pragma once

#include <cmath>

#include "core/common/columns.hpp"
#include "core/common/per_method.hpp"

namespace summa {

/// An option whose methods have the value 1, unless it says otherwise.
struct Factors : PerMethod<double> {
  Factors() : PerMethod<double>{1} {}
};

/// A weight for each method, scaled so that the greatest is 1: equal weights then add exactly.
inline Vector relativeWeights(const std::optional<Factors>& option,
                              std::span<const std::string> methods) {
  Vector weights = option.value_or(Factors{}).resolve(methods, "weights");
  double greatest = 0;
  for (const double weight : weights) {
    requireOption(weight >= 0 && std::isfinite(weight), "weights", "finite and not negative",
                  weight);
    greatest = std::max(greatest, weight);
  }
  requireOption(greatest > 0, "weights", "above 0 for some method", "0 for all");
  for (double& weight : weights) weight /= greatest;
  return weights;
}

/// Scales numbers that are not negative so that they sum to 1, and returns their former sum.
inline double scaleToShares(std::span<double> values) {
  double total = 0;
  for (const double value : values) total += value;
  if (total > 0) {
    for (double& value : values) value /= total;
  }
  return total;
}

/// Refuses an option that was given to a rule which does not read it.
inline void requireOptionApplies(bool given, bool applies, std::string_view name,
                                 std::string_view owner) {
  if (given && !applies) fail("invalid-option", "The option ", name, " is only for ", owner, ".");
}

}  // namespace summa

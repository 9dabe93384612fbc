#pragma once

#include <cstdint>
#include <vector>

#include "core/model/model.hpp"

namespace summa {

/// What the fit of one class against the rest says about each sample.
struct ClassFit {
  Vector scores;
  Vector probabilities;
  std::vector<std::int32_t> labels;
};

struct ClassChoice {
  /// The best class; −1 for a tie, or where no method scored the sample.
  std::vector<std::int32_t> labels;
  /// For each class, its probability against the rest, scaled so that a sample's sum to 1.
  std::vector<Vector> probabilities;
};

/// Section 8: each sample goes to the class whose SUMMA ensemble scores it highest. Ranks
/// forget how rare a class is, so the posterior decision takes the most probable class instead.
ClassChoice chooseClasses(const std::vector<ClassFit>& fits, Decision decision);

}  // namespace summa

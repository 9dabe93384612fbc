#pragma once

#include <optional>
#include <string_view>

#include "core/labels/classification.hpp"
#include "core/linalg/matrix.hpp"

namespace summa {

struct LabelEvaluation {
  double accuracy = 0;
  double balancedAccuracy = 0;  ///< The mean recall of the classes that occur.
  Matrix confusion;             ///< (actual, given).
  std::size_t samples = 0;
  std::size_t undecided = 0;
};

/// Refuses a truth unless it has a class index or a gap for each sample. Returns how many classes
/// that takes.
std::size_t requireClassIndexes(std::span<const double> truth, std::size_t samples);

/// Over the samples that have both. A label of −1 is shared among the most probable classes or,
/// without probabilities, among all.
LabelEvaluation evaluateLabels(
    const Vector& labels, const Vector& truth,
    const std::optional<std::vector<Vector>>& probabilities = std::nullopt);

}  // namespace summa

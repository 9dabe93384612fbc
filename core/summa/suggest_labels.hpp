#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/common/columns.hpp"

namespace summa {

/// The parts of a fit that say which samples are worth labelling.
struct LabelCandidates {
  Vector scores;
  /// −1 marks a sample that no method scored.
  std::vector<std::int32_t> labels;
  std::optional<Vector> known;
};

/// Up to `count` unlabelled samples, spread over the ranking, so that they miss no stretch
/// of it as a random draw can. They come in an order whose every beginning is spread out too.
std::vector<std::int32_t> suggestLabels(const LabelCandidates& fit, std::size_t count);

}  // namespace summa

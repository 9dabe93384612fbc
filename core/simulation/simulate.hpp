#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/common/columns.hpp"
#include "core/common/random.hpp"

namespace summa {

/// A family of neighbouring methods.
struct Block {
  std::size_t size = 0;
  /// The share of their own noise that the members have in common.
  double correlation = 0;
};

/// The defaults are the setting of the paper's figure 1.
struct SimulateOptions {
  std::size_t samples = 1000;
  double prevalence = 0.5;
  /// Each method's AUC. Unset: `methods` of them, drawn uniformly from `aucRange`.
  std::optional<Vector> aucs;
  std::size_t methods = 30;
  std::array<double, 2> aucRange{0.4, 0.74};
  /// Taken in order from the first method.
  std::vector<Block> blocks;
  /// The share of every method's noise that comes from the sample itself.
  double difficulty = 0;
  /// Rounds each method's scores to this many values, about equally common.
  std::optional<std::size_t> levels;
  /// The chance that a cell is empty.
  double gaps = 0;
  Seed seed = defaultSeed;
};

struct Simulation : Columns {
  Vector truth;
  /// The AUCs of the distributions that the scores were drawn from.
  Vector aucs;
};

/// Section 7.1: unit Gaussian scores whose class means lie √2·Φ⁻¹(AUC) apart. Shared noise
/// takes the place of a method's own, so it leaves the AUCs as they are.
Simulation simulate(const SimulateOptions& options);

}  // namespace summa

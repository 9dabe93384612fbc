#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/common/columns.hpp"
#include "core/common/random.hpp"

namespace summa {

/// The defaults are the setting of the paper's figure 1.
struct SimulateOptions {
  std::size_t samples = 1000;
  double prevalence = 0.5;
  /// Each method's AUC. Unset: `methods` of them, drawn uniformly from `aucRange`.
  std::optional<Vector> aucs;
  std::size_t methods = 30;
  std::array<double, 2> aucRange{0.4, 0.74};
  Seed seed = defaultSeed;
};

struct Simulation : Columns {
  Vector truth;
  /// The AUCs of the distributions that the scores were drawn from.
  Vector aucs;
};

/// Section 7.1: unit Gaussian scores whose class means lie √2·Φ⁻¹(AUC) apart.
Simulation simulate(const SimulateOptions& options);

}  // namespace summa

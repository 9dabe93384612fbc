#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/summa/estimate.hpp"
#include "core/summa/options.hpp"

namespace summa {

/// The share of cells that hold a score.
struct Coverage {
  Vector methods;
  Vector samples;
};

/// Entries for methods are in input order, and so are those for samples.
struct SummaResult {
  std::vector<std::string> methods;
  Vector auc;
  Vector weights;
  double prevalence = 0;

  Vector scores;
  Vector ranks;
  Vector probabilities;
  std::vector<std::int32_t> labels;
  Coverage coverage;

  /// Between the methods' ranks.
  Matrix correlations;
  /// What the fit leaves of the correlations unexplained; 0 on the diagonal.
  Matrix residuals;
  Convergence convergence;
  std::optional<Spectral> spectral;

  Notes notes;
  SummaModel model;
  SummaOptions options;
  int estimatorVersion = 1;
};

}  // namespace summa

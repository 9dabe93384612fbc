#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/summa/trust.hpp"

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

  Trust trust;
  Dependence dependence;
  std::optional<Intervals> intervals;
  std::optional<KnownLabels> known;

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

/// Fills in all that follows from the findings. `inputColumn` is the place in the result of each
/// method of the evidence; the others told no samples apart.
void describe(SummaResult& result, const Findings& findings,
              const std::vector<std::size_t>& inputColumn);

}  // namespace summa

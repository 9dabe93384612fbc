// The signal that the methods share: how each follows it, how to weigh them, and what shape it has.
#pragma once

#include <optional>

#include "core/summa/estimate.hpp"
#include "core/summa/robust/loadings.hpp"

namespace summa {

struct Measurement {
  double value = 0;
  double standardError = 0;
};

struct Signal {
  Matrix correlations;
  /// The standard deviation of each method's c/N: 1/√12, or less with ties.
  Vector spreads;
  Loadings fit;
  Vector redundancy;
  /// From 0, where one signal explains the correlations, to 1, where it explains them poorly.
  double caution = 0;
  /// The sharp loadings, moved towards the broad ones by the caution.
  Vector loadings;
  /// For standardised ranks.
  Vector weights;

  /// For a two-valued class the skew is (1 − 2ρ)/√(ρ(1 − ρ)). It needs three methods on a sample.
  std::optional<Measurement> skew;
  /// Kurtosis − skew² − 1, which is 0 for a two-valued class and for nothing else. It needs four.
  std::optional<Measurement> excess;
};

Signal findSignal(const Evidence& evidence);

}  // namespace summa

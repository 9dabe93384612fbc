#pragma once

#include <cstddef>

#include "core/summa/options.hpp"

namespace summa {

/// The part of a fit that fixes its ensembles.
struct FittedWeights : RankingOptions {
  Estimator estimator = Estimator::robust;
  Vector auc;
  Vector weights;
};

struct EnsembleCurveOptions {
  /// Random choices of methods for each mean-rank point.
  std::size_t repeats = 30;
  /// With more methods than this, the sizes are spaced out, closest at the small end.
  std::size_t maxPoints = 30;
};

struct EnsembleCurve {
  Vector sizes;
  /// The true AUC of the ensemble of that many methods, the best by inferred AUC.
  Vector summa;
  /// The mean true AUC of the mean rank of that many methods chosen at random, and its standard
  /// error.
  Vector meanRank;
  Vector meanRankError;
};

/// Figure 1b: how good the ensembles are as methods join them.
EnsembleCurve ensembleCurve(const Columns& table, const FittedWeights& fit, const Vector& truth,
                            const EnsembleCurveOptions& options = {});

}  // namespace summa

#pragma once

#include "core/common/convergence.hpp"
#include "core/labels/consensus.hpp"

namespace summa {

/// The second class is the positive one.
struct SmlResult : LabelConsensus {
  Vector weights;  ///< Unit length.
  Vector balancedAccuracies;
  Vector sensitivities;
  Vector specificities;
  double prevalence = 0.5;
  Vector scores;  ///< Σ weight·(±1).
  Convergence convergence;
};

/// The Spectral Meta-Learner of Parisi, Strino, Nadler and Kluger, for two classes.
SmlResult sml(LabelColumns input, const CutOptions& options = {});

}  // namespace summa

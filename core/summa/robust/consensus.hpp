// The weighted sum of ranks, and the AUCs that soft labels on it imply.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/summa/robust/curve.hpp"
#include "core/summa/robust/signal.hpp"

namespace summa {

struct Consensus {
  Consensus(const Evidence& evidence, const Signal& signal);

  /// For centred ranks, of unit length.
  Vector weights;
  /// Marks the samples that some method ranked.
  std::vector<std::uint8_t> voted;
  /// The ensemble's scores, divided by their standard deviation `spread`.
  Vector scores;
  double spread = 0;
  /// Of the voted samples' scores.
  BinnedScores histogram;
  /// The correlation of the scores with the shared signal.
  double loading = 0;
  /// The covariance of the scores with each method's standardised ranks, where it has any.
  Vector agreement;
  /// The part of that which is no sign of skill: the method and its near-copies are in the sum.
  Vector ownVote;
};

/// Each sample's label or chance of being positive, and how to read the methods' AUCs from them.
struct SoftLabels {
  Vector values;
  /// Of the curve that gave the chances.
  double slope = 0;
  /// How far the methods' skill still rests on their loadings, from 1 without labels to 0.
  double reliance = 1;
  /// For each sample, what its known label adds on behalf of the unlabelled ones; or empty.
  Vector surprises;
};

/// AUC_i = ½ + cov(−c_i/N, y)/(ρ(1 − ρ)), which is the empirical AUC when every label is known.
Vector softAucs(const Evidence& evidence, const Signal& signal, const Consensus& consensus,
                const SoftLabels& labels);

/// The values of the marked samples.
Vector selected(std::span<const double> values, const std::vector<std::uint8_t>& marks);

}  // namespace summa

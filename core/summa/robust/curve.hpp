// Logistic curves from a score to the chance of being positive, fitted on a histogram so that an
// iteration costs the same whatever the number of samples.
#pragma once

#include <span>

#include "core/common/columns.hpp"
#include "core/common/maths.hpp"

namespace summa {

struct Curve {
  double intercept = 0;
  double slope = 0;

  double operator()(double score) const { return logistic(intercept + slope * score); }
};

/// Σ y and Σ y·score over some samples, which is all that a logistic fit needs of their labels.
struct LabelTotals {
  double positives = 0;
  double score = 0;
};

struct BinnedScores {
  Vector places;
  Vector counts;

  /// The totals that a curve expects.
  LabelTotals expected(const Curve& curve) const;
};

/// Shares each score between its two nearest places, so that the histogram keeps the scores' mean
/// and moves smoothly with them.
BinnedScores binScores(std::span<const double> scores);

/// A Gaussian over the intercept and the slope, by the entries of its precision matrix.
struct CurveBelief {
  Curve centre;
  double intercept = 0;
  double mixed = 0;
  double slope = 0;

  double determinant() const { return intercept * slope - square(mixed); }
  /// The curve that lies two independent standard deviates from the centre.
  Curve at(double first, double second) const;
};

/// Laplace's approximation to the posterior, by Newton's method from `start`.
CurveBelief fitCurve(const BinnedScores& scores, const LabelTotals& labels,
                     const CurveBelief& prior, Curve start);

/// The log probability of the labels under a prior, given the posterior that it led to.
double logEvidence(const BinnedScores& scores, const LabelTotals& labels, const CurveBelief& prior,
                   const CurveBelief& posterior);

/// The curve of the same slope whose mean over the scores is `share`.
Curve withMean(const BinnedScores& scores, Curve curve, double share);

}  // namespace summa

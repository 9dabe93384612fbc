// A few known labels tell skill from a factor that all methods share. They enter through the
// chance of a label given the score, which holds however the samples were picked by score.
#pragma once

#include <array>

#include "core/common/random.hpp"
#include "core/summa/intervals.hpp"
#include "core/summa/robust/level.hpp"

namespace summa {

class LabelFit {
 public:
  /// `known` has 1, 0 or a gap for each sample, and at least one label. A `fixed` prevalence stays.
  LabelFit(const Vector& known, const Consensus& consensus, const Diagnosis& diagnosis,
           const Level& unlabelled, bool fixed);

  /// The curve falls if the labels say that the consensus is upside down.
  const Level& level() const { return level_; }
  const KnownLabels& summary() const { return summary_; }
  SoftLabels softLabels() const;
  /// AUCs and prevalences that the labels leave plausible, around the estimates `aucs`.
  Draws draw(const Evidence& evidence, const Signal& signal, const Vector& aucs, Seed seed) const;

 private:
  /// The share of positives, and the distance between the classes' mean scores.
  struct Split {
    double prevalence = 0;
    double separation = 0;
  };

  /// A posterior over curves from one part of the prior, and the chance that it is the right part.
  struct Hypothesis {
    CurveBelief belief;
    double chance = 1;
  };

  void calibrate(const BinnedScores& labelled, double slack, double priorOddsOfFlip);
  void orient(double shift, double slack, bool closeCall);
  Curve drawCurve(Random& random) const;
  Split split(const Curve& curve) const;

  const Vector& known_;
  const Consensus& consensus_;
  bool fixed_;
  /// How many labels the unlabelled estimate of a method's own skill is worth.
  double priorWorth_ = 0;
  /// A given prevalence shows when the labels hold too many of a class, which then counts less.
  std::array<double, 2> classWeights_{1, 1};
  KnownLabels summary_;
  /// Of the labels that count, and the histogram of the other samples.
  LabelTotals totals_;
  double counted_ = 0;
  BinnedScores rest_;
  std::vector<Hypothesis> hypotheses_;
  Level level_;
};

}  // namespace summa

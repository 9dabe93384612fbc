// Marking a fit against the truth, once or over many repeats.
#pragma once

#include <cstddef>
#include <vector>

#include "core/ranks/ranker.hpp"

namespace summa {

/// The part of a fit that the truth can check.
struct Inference : RankingOptions {
  Vector auc;
  Vector scores;
};

struct Assessment {
  /// Each method's true AUC; a gap if it scored only one class.
  Vector auc;
  /// Between the inferred and the true AUCs: Pearson's correlation, and the mean distance.
  double correlation = 0;
  double aucError = 0;
  /// The true AUCs of the fit's scores, of the mean rank and of the best method.
  double summa = 0;
  double meanRank = 0;
  double best = 0;
};

Assessment assessFit(const Columns& table, const Inference& fit, const Vector& truth);

struct TrialOptions {
  /// As in the paper.
  std::size_t repeats = 30;
  Seed seed = defaultSeed;
};

/// A seed for each repeat. Neighbouring seeds share none of them.
std::vector<Seed> trialSeeds(const TrialOptions& options);

/// `size` different indexes below `methods`, ascending, each choice as likely as any other.
std::vector<std::size_t> drawSubset(std::size_t methods, std::size_t size, Seed seed);

/// One figure over the repeats.
struct TrialSummary {
  double mean = 0;
  double standardError = 0;
  double lowest = 0;
  double highest = 0;
};

struct Trials {
  std::size_t repeats = 0;
  TrialSummary correlation, aucError, summa, meanRank, best;
  /// The share of repeats in which SUMMA's AUC is above mean rank's.
  double beatsMeanRank = 0;
  /// The share in which it is below ½: the fit took the wrong end for the positive one.
  double upsideDown = 0;
  /// At k, from 0 to M: the share of repeats in which at most k methods beat SUMMA.
  Vector beatenByAtMost;
};

/// Takes two or more assessments, each of the same number of methods.
Trials summariseTrials(const std::vector<Assessment>& assessments);

}  // namespace summa

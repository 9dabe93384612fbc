#pragma once

#include <cstdint>
#include <optional>

#include "core/ranks/ranker.hpp"

namespace summa {

enum class Learner { logistic, naiveBayes, joint };
/// What logistic regression sees of a column of scores.
enum class FeatureKind { scores, ranks };

struct Folding {
  std::size_t count = 5;
  /// A fold for each sample, or for each group.
  bool leaveOneOut = false;
};

inline constexpr std::size_t maxFolds = 2000;
/// Patterns of answers, times classes.
inline constexpr double maxJointCells = 131'072;

struct StackOptions {
  Learner learner = Learner::logistic;
  Folding folds;
  /// For each sample, a number below the count of samples. Those that share one share a fold.
  std::optional<std::vector<std::int32_t>> groups;
  /// For logistic regression: the loss gains penalty/2 times the squared coefficients.
  double penalty = 1;
  FeatureKind features = FeatureKind::scores;
  /// For the learners that count: how many equally full bins scores fall into. Unset: 5, or 2 for
  /// the joint table.
  std::optional<std::size_t> bins;
  /// For the learners that count: added to each count.
  double smoothing = 1;
  PerMethod<Direction> direction{Direction::higher};
  PerMethod<Missing> missing{Missing::unknown};
  Seed seed = defaultSeed;
};

}  // namespace summa

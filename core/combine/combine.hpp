#pragma once

#include <cstdint>
#include <optional>

#include "core/common/note.hpp"
#include "core/common/rule_options.hpp"
#include "core/summa/options.hpp"

namespace summa {

enum class CombineRule { meanRank, arithmetic, geometric, harmonic, power, kMeans, summaWeights };

struct CombineOptions : RankingOptions {
  CombineRule rule = CombineRule::meanRank;
  /// For mean rank and the means. Unset: equal.
  std::optional<Factors> weights;
  /// The exponent of the rule `power`.
  std::optional<double> power;
  /// Turns each column into z-scores first, for the rules that add scores.
  bool standardise = false;
  /// Whose weights `summaWeights` takes. Unset: those of SUMMA's default.
  std::optional<Estimator> estimator;
  /// Also return the steps of an f-mean.
  bool explain = false;
};

/// f of each column, and each sample's weighted average of those.
struct Transformed {
  std::vector<Vector> columns;
  Vector means;
};

struct Combination {
  Vector scores;
  Vector ranks;
  std::optional<std::vector<std::int32_t>> labels;
  std::optional<std::vector<Vector>> centres;
  std::optional<Vector> weights;
  std::optional<Transformed> transformed;
  Notes notes;
};

/// One score for each sample, by one of the rules that SUMMA is compared with.
Combination combine(Columns table, const CombineOptions& options = {});

}  // namespace summa

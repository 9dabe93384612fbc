#pragma once

#include "core/common/note.hpp"
#include "core/ranks/ranker.hpp"

namespace summa {

enum class CombineRule { meanRank };

struct CombineOptions : RankingOptions {
  CombineRule rule = CombineRule::meanRank;
};

struct Combination {
  Vector scores;
  Vector ranks;
  Notes notes;
};

/// One score for each sample, by a rule that needs no fit of the methods' skill.
Combination combine(const Columns& table, const CombineOptions& options = {});

}  // namespace summa

#include "core/combine/combine.hpp"

namespace summa {
namespace {

/// The paper's wisdom of crowds, on the scale of SUMMA's scores. A gap counts as the middle rank.
Vector meanRank(const Columns& table, const RankingOptions& options) {
  const RankMatrix ranks = rankAll(table, options);
  Vector scores = ensembleScores(ranks, Vector(ranks.methods(), 1));
  for (double& score : scores) score /= ranks.methods();
  return scores;
}

}  // namespace

Combination combine(const Columns& table, const CombineOptions& options) {
  Combination result{.scores = meanRank(table, options)};
  result.ranks = midranks(result.scores);
  return result;
}

}  // namespace summa

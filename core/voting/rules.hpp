// The rules behind `vote`. Each fills in the ranking, and the working that belongs to it.
#pragma once

#include "core/voting/vote.hpp"

namespace summa {

/// Indexes of candidates.
using Field = std::vector<std::size_t>;

/// A full order from a rule that only names winners: they leave, and the rest run again.
Ranking rankByRemovingWinners(const Election& election, auto&& winnersAmong) {
  Field field(election.size());
  for (std::size_t i = 0; i < field.size(); ++i) field[i] = i;
  Ranking ranking;
  while (!field.empty()) {
    const Field winners = winnersAmong(field);
    ranking.push_back(election.named(winners));
    for (const std::size_t winner : winners) std::erase(field, winner);
  }
  return ranking;
}

void instantRunoff(const Election& election, VoteResult& result);

PairwiseTable pairwiseTable(const Election& election);

/// Elects whoever is unbeaten; until someone is, sets the weakest win aside.
void pairwiseRankOperator(const Election& election, const Matrix& votes, VoteResult& result);
/// A point for each pairwise win, and half a point for a draw.
Vector copelandScores(const Matrix& votes);
void schulze(const Election& election, const Matrix& votes, VoteResult& result);

}  // namespace summa

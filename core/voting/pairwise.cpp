#include "core/common/maths.hpp"
#include "core/voting/rules.hpp"

namespace summa {
namespace {

bool beats(const Matrix& votes, std::size_t i, std::size_t j) {
  return exceeds(votes(i, j), votes(j, i));
}

/// The strength of a win is its votes; a draw or a loss has none.
Matrix winningVotes(const Matrix& votes) {
  Matrix wins(votes.rows(), votes.rows());
  for (std::size_t i = 0; i < votes.rows(); ++i) {
    for (std::size_t j = 0; j < votes.rows(); ++j)
      wins(i, j) = beats(votes, i, j) ? votes(i, j) : 0;
  }
  return wins;
}

Matrix countPreferences(const Election& election) {
  const std::size_t size = election.size();
  Matrix votes(size, size);
  Vector places(size);
  for (const auto& [count, placings] : election.papers) {
    std::fill(places.begin(), places.end(), size);
    for (const Placing& placing : placings) places[placing.candidate] = placing.from;
    for (const Placing& placing : placings) {
      const std::span<double> row = votes.row(placing.candidate);
      for (std::size_t j = 0; j < size; ++j) row[j] += places[j] > placing.from ? count : 0;
    }
  }
  return votes;
}

/// Its members outscore all others under Copeland, so it is a head of that order.
Field smithSet(const Matrix& votes) {
  Field order = descendingOrder(copelandScores(votes));
  std::size_t members = 1;
  for (std::size_t inside = 0; inside < members; ++inside) {
    for (std::size_t outside = members; outside < order.size(); ++outside) {
      if (!beats(votes, order[inside], order[outside])) members = outside + 1;
    }
  }
  order.resize(members);
  return order;
}

/// The shortest chain of wins from `start` back to itself, by breadth-first search; or none.
Field cycleThrough(std::size_t start, const Field& field, const Matrix& votes) {
  const std::size_t unreached = votes.rows();
  Field beatenBy(votes.rows(), unreached);
  beatenBy[start] = start;
  Field queue{start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    std::size_t last = queue[next];
    if (beats(votes, last, start)) {
      Field cycle{last};
      while (last != start) cycle.insert(cycle.begin(), last = beatenBy[last]);
      return cycle;
    }
    for (const std::size_t other : field) {
      if (beatenBy[other] != unreached || !beats(votes, last, other)) continue;
      beatenBy[other] = last;
      queue.push_back(other);
    }
  }
  return {};
}

Field shortestCycle(const Field& field, const Matrix& votes) {
  Field shortest;
  for (const std::size_t start : field) {
    Field cycle = cycleThrough(start, field, votes);
    if (shortest.empty() || (!cycle.empty() && cycle.size() < shortest.size()))
      shortest.swap(cycle);
    if (shortest.size() == 3) break;
  }
  return shortest;
}

/// Those in the field whose heaviest defeat within it is the lightest, and that defeat's votes.
std::pair<Field, double> leastDefeated(const Field& field, const Matrix& wins) {
  Vector heaviest(field.size());
  for (const std::size_t winner : field) {
    for (std::size_t i = 0; i < field.size(); ++i) {
      heaviest[i] = std::max(heaviest[i], wins(winner, field[i]));
    }
  }
  const double lightest = *std::min_element(heaviest.begin(), heaviest.end());
  Field winners;
  for (std::size_t i = 0; i < field.size(); ++i) {
    if (!exceeds(heaviest[i], lightest)) winners.push_back(field[i]);
  }
  return {winners, lightest};
}

std::vector<PairwiseWin> winsUpTo(double most, const Matrix& wins, const Candidates& names) {
  std::vector<PairwiseWin> listed;
  Field weakestFirst = descendingOrder(wins.cells());
  std::reverse(weakestFirst.begin(), weakestFirst.end());
  for (const std::size_t cell : weakestFirst) {
    const double votes = wins.cells()[cell];
    if (exceeds(votes, most)) break;
    if (votes > 0)
      listed.push_back({names[cell / names.size()], names[cell % names.size()], votes});
  }
  return listed;
}

}  // namespace

PairwiseTable pairwiseTable(const Election& election) {
  PairwiseTable table{.votes = countPreferences(election)};
  const Field smith = smithSet(table.votes);
  table.smithSet = election.named(smith);
  if (smith.size() == 1) table.condorcetWinner = table.smithSet.front();
  if (const Field cycle = shortestCycle(smith, table.votes); !cycle.empty()) {
    table.cycle = election.named(cycle);
  }
  return table;
}

// Dropping wins from the weakest up first frees whoever's heaviest defeat is the lightest.
void pairwiseRankOperator(const Election& election, const Matrix& votes, VoteResult& result) {
  const Matrix wins = winningVotes(votes);
  result.ranking = rankByRemovingWinners(election, [&](const Field& field) {
    const auto [winners, defeat] = leastDefeated(field, wins);
    if (!result.dropped) result.dropped = winsUpTo(defeat, wins, election.candidates);
    return winners;
  });
}

Vector copelandScores(const Matrix& votes) {
  Vector scores(votes.rows());
  for (std::size_t i = 0; i < votes.rows(); ++i) {
    for (std::size_t j = 0; j < votes.rows(); ++j) {
      if (j != i && !beats(votes, j, i)) scores[i] += beats(votes, i, j) ? 1 : 0.5;
    }
  }
  return scores;
}

// A chain of wins is as strong as its weakest; Floyd and Warshall's recursion finds the strongest.
void schulze(const Election& election, const Matrix& votes, VoteResult& result) {
  const std::size_t size = election.size();
  Matrix paths = winningVotes(votes);
  for (std::size_t via = 0; via < size; ++via) {
    for (std::size_t i = 0; i < size; ++i) {
      const double firstLeg = paths(i, via);
      for (std::size_t j = 0; j < size; ++j) {
        paths(i, j) = std::max(paths(i, j), std::min(firstLeg, paths(via, j)));
      }
    }
  }
  for (std::size_t i = 0; i < size; ++i) paths(i, i) = 0;

  // Having the stronger path is transitive, so someone in every field is unbeaten.
  const Matrix wins = winningVotes(paths);
  result.ranking = rankByRemovingWinners(
      election, [&](const Field& field) { return leastDefeated(field, wins).first; });
  result.paths = std::move(paths);
}

}  // namespace summa

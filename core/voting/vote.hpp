#pragma once

#include "core/linalg/matrix.hpp"
#include "core/voting/profile.hpp"

namespace summa {

enum class VoteRule {
  plurality,
  superMajority,
  approval,
  borda,
  instantRunoff,
  pairwise,
  copeland,
  schulze
};

struct VoteOptions {
  VoteRule rule = VoteRule::plurality;
  /// One for each ballot; it multiplies the count.
  std::optional<Vector> weights;
  /// The share of first choices that is a super-majority.
  double quota = 2.0 / 3;
  /// How many a ballot approves, from its top. Unset: all that it names.
  std::optional<std::size_t> approvals;
  /// Borda's points for each place, then 0. Unset: K − 1 down to 0.
  std::optional<Vector> points;
};

struct Tally {
  std::string candidate;
  double votes = 0;
};

struct Transfer {
  std::string from;
  std::optional<std::string> to;  ///< Unset: the ballots are exhausted.
  double votes = 0;
};

/// One count of the ballots.
struct Round {
  std::vector<Tally> tally;  ///< Those still standing, most votes first.
  double exhausted = 0;
  Candidates eliminated;
  Candidates tied;  ///< Those tied for last, when one of them had to be picked.
  std::vector<Transfer> transfers;
};

struct PairwiseTable {
  Matrix votes;  ///< (i, j): the ballots that rank i above j.
  std::optional<std::string> condorcetWinner;
  Candidates smithSet;
  std::optional<Candidates> cycle;
};

struct PairwiseWin {
  std::string winner;
  std::string loser;
  double votes = 0;
};

struct VoteResult {
  VoteRule rule = VoteRule::plurality;
  Candidates candidates;
  double voters = 0;
  Candidates winners;
  Ranking ranking;
  std::optional<Vector> scores;
  std::vector<Round> rounds;
  std::optional<PairwiseTable> pairwise;
  std::optional<std::vector<PairwiseWin>> dropped;
  std::optional<Matrix> paths;
  Notes notes;
};

/// Orders the candidates by a voting rule. A tie is reported, never broken.
VoteResult vote(const Profile& profile, const VoteOptions& options = {});

}  // namespace summa

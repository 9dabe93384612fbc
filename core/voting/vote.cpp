#include "core/voting/vote.hpp"

#include "core/common/maths.hpp"
#include "core/common/rule_options.hpp"
#include "core/voting/rules.hpp"

namespace summa {
namespace {

/// Up to this many candidates, every rule also returns the pairwise table.
constexpr std::size_t maxTabledCandidates = 50;

void checkOptions(const VoteOptions& options) {
  const VoteRule rule = options.rule;
  requireOptionApplies(options.quota != VoteOptions{}.quota, rule == VoteRule::superMajority,
                       "quota", "the rule \"superMajority\"");
  requireOptionApplies(options.approvals.has_value(), rule == VoteRule::approval, "approvals",
                       "the rule \"approval\"");
  requireOptionApplies(options.points.has_value(), rule == VoteRule::borda, "points",
                       "the rule \"borda\"");
  requireOption(options.quota >= 0.5 && options.quota <= 1, "quota", "from 0.5 to 1",
                options.quota);
  requireOption(options.approvals != 0, "approvals", "at least 1", 0);
  if (!options.points) return;
  requireOption(!options.points->empty(), "points", "a list of numbers", "an empty list");
  double previous = maxVoters;
  for (const double points : *options.points) {
    requireOption(points >= 0 && points <= previous, "points",
                  "finite, not negative, and no greater than the one before", points);
    previous = points;
  }
}

/// What each place on a ballot is worth.
Vector pointsOfPlaces(std::size_t candidates, const VoteOptions& options) {
  Vector points = options.points.value_or(Vector{});
  if (options.rule == VoteRule::approval) {
    points.assign(std::min(options.approvals.value_or(candidates), candidates), 1);
  } else if (options.rule != VoteRule::borda) {
    points = {1};
  } else if (!options.points) {
    for (std::size_t left = candidates; left-- > 0;) points.push_back(left);
  }
  points.resize(candidates);
  return points;
}

/// Tied candidates share the points of their places. Under Borda so do those left off a ballot.
Vector positionalScores(const Election& election, const VoteOptions& options) {
  Vector before{0};
  for (const double points : pointsOfPlaces(election.size(), options)) {
    before.push_back(before.back() + points);
  }
  const auto share = [&](std::size_t from, std::size_t to) {
    return from < to ? (before[to] - before[from]) / (to - from) : 0;
  };

  // Everyone gets the points of the unranked, so that a short ballot costs only its own length.
  Vector scores(election.size());
  double forEveryone = 0;
  for (const auto& [count, placings] : election.papers) {
    const double unranked =
        options.rule == VoteRule::borda ? share(placings.size(), election.size()) : 0;
    forEveryone += count * unranked;
    for (const Placing& placing : placings) {
      scores[placing.candidate] += count * (share(placing.from, placing.to) - unranked);
    }
  }
  for (double& score : scores) score += forEveryone;
  return scores;
}

void rankByScores(const Election& election, Vector scores, VoteResult& result) {
  Round& round = result.rounds.emplace_back();
  for (const std::size_t i : descendingOrder(scores)) {
    if (round.tally.empty() || exceeds(round.tally.back().votes, scores[i])) {
      result.ranking.emplace_back();
    }
    result.ranking.back().push_back(election.candidates[i]);
    round.tally.push_back({election.candidates[i], scores[i]});
  }
  for (const auto& paper : election.papers) round.exhausted += paper.placings.empty() * paper.count;
  result.scores = std::move(scores);
}

void requireQuota(double quota, VoteResult& result) {
  const Round& round = result.rounds.front();
  const double cast = result.voters - round.exhausted;
  const auto& [leader, votes] = round.tally.front();
  if (votes > 0 && !exceeds(quota * cast, votes)) return;
  result.winners.clear();
  result.notes.push_back(
      {.code = "no-super-majority",
       .severity = Severity::warning,
       .message = concat("No one wins: ", quote(leader), " leads with ", votes, " of ", cast,
                         " first choices, and the quota is ", quota * cast,
                         ". Lower the quota, or let instant runoff or a pairwise rule decide.")});
}

void addNotes(const Election& election, const VoteOptions& options, VoteResult& result) {
  if (result.winners.size() > 1) {
    const bool approvesAll = options.rule == VoteRule::approval && !options.approvals &&
                             result.winners.size() == election.size();
    result.notes.push_back(
        {.code = "tied-winners",
         .severity = Severity::warning,
         .message = concat(quoteList(result.winners), " tie for first place. ",
                           approvesAll ? "A ballot approves all that it names, unless the option "
                                         "approvals sets a number."
                                       : "Another rule, or a lot, must decide between them.")});
  }
  if (!result.pairwise) return;
  if (const auto& best = result.pairwise->condorcetWinner;
      best && result.winners.size() == 1 && *best != result.winners.front()) {
    result.notes.push_back(
        {.code = "condorcet-winner-loses",
         .message =
             concat(quote(*best), " beats every other candidate head to head, but this rule ",
                    "elects ", quote(result.winners.front()), ".")});
  }
  if (const auto& cycle = result.pairwise->cycle) {
    result.notes.push_back(
        {.code = "condorcet-cycle",
         .message = concat("No one beats all the others: of ", quoteList(*cycle),
                           ", each beats the next and the last beats the first. The winner may ",
                           "depend on the rule.")});
  }
}

}  // namespace

VoteResult vote(const Profile& profile, const VoteOptions& options) {
  checkOptions(options);
  const Election election(profile, options.weights);
  VoteResult result{
      .rule = options.rule, .candidates = election.candidates, .voters = election.voters};

  const bool headToHead = options.rule == VoteRule::pairwise ||
                          options.rule == VoteRule::copeland || options.rule == VoteRule::schulze;
  if ((headToHead || options.rule == VoteRule::instantRunoff) &&
      election.size() > maxComparedCandidates) {
    fail("too-many-candidates", "This rule takes at most ", maxComparedCandidates,
         " candidates, and there are ", election.size(), ". Use \"borda\", or make a shortlist.");
  }
  if (headToHead || election.size() <= maxTabledCandidates)
    result.pairwise = pairwiseTable(election);

  switch (options.rule) {
    case VoteRule::instantRunoff:
      instantRunoff(election, result);
      break;
    case VoteRule::pairwise:
      pairwiseRankOperator(election, result.pairwise->votes, result);
      break;
    case VoteRule::schulze:
      schulze(election, result.pairwise->votes, result);
      break;
    case VoteRule::copeland:
      rankByScores(election, copelandScores(result.pairwise->votes), result);
      break;
    default:
      rankByScores(election, positionalScores(election, options), result);
  }
  result.winners = result.ranking.front();
  if (options.rule == VoteRule::superMajority) requireQuota(options.quota, result);
  addNotes(election, options, result);
  return result;
}

}  // namespace summa

// Instant runoff. Where a tie for last place matters, every way of settling it is followed, and
// whoever can win is a winner.
#include "core/common/maths.hpp"
#include "core/common/name_index.hpp"
#include "core/voting/rules.hpp"

namespace summa {
namespace {

/// Candidates squared, times distinct ballots: what a full order costs.
constexpr double maxRunoffWork = 5e8;
/// What may be spent on following ties, in the same unit.
constexpr double tieWork = 3e7;

/// What comes after a count: the end, or an elimination.
struct Verdict {
  Field winners;
  /// All of these go out; or, if `pick` is set, any one of them.
  Field losers;
  bool pick = false;
};

/// The ballots' votes among the candidates still standing.
class Count {
 public:
  Count(const Election& election, const Field& field)
      : election_(&election), standing_(election.size(), 0), cursors_(election.papers.size()) {
    for (const std::size_t candidate : field) standing_[candidate] = 1;
    recount();
  }

  Count without(const Field& losers) const {
    Count next = *this;
    for (const std::size_t loser : losers) next.standing_[loser] = 0;
    next.recount();
    return next;
  }

  /// A flag for each candidate, which decides all the rest.
  const std::string& standing() const { return standing_; }

  Verdict verdict() const {
    const Field order = byVotes();
    const double most = votes_[order.front()];
    const double fewest = votes_[order.back()];
    const double live = sum(std::span(votes_).first(nobody()));
    if (exceeds(2 * most, live)) return {.winners = {order.front()}};
    if (most == 0 || order.size() <= 2) return {.winners = order};

    Field last;
    for (const std::size_t i : order) {
      if (!exceeds(votes_[i], fewest)) last.push_back(i);
    }
    if (last.size() == 1) return {.losers = last};
    // Those whose votes together cannot catch the next candidate go out in any order.
    double trailing = 0;
    for (std::size_t from = order.size() - 1; from > 0; --from) {
      trailing += votes_[order[from]];
      if (exceeds(votes_[order[from - 1]], trailing)) {
        return {.losers = Field(order.begin() + from, order.end())};
      }
    }
    return {.losers = last, .pick = true};
  }

  Round round() const {
    Round round{.exhausted = votes_[nobody()]};
    for (const std::size_t i : byVotes()) round.tally.push_back({name(i), votes_[i]});
    return round;
  }

  std::vector<Transfer> transfersTo(const Count& next) const {
    Matrix moved(votes_.size(), votes_.size());
    for (std::size_t b = 0; b < cursors_.size(); ++b) {
      if (choice(b) != next.choice(b))
        moved(choice(b), next.choice(b)) += election_->papers[b].count;
    }
    std::vector<Transfer> transfers;
    for (std::size_t from = 0; from < nobody(); ++from) {
      if (standing_[from] == next.standing_[from]) continue;
      for (const std::size_t to : descendingOrder(moved.row(from))) {
        if (moved(from, to) == 0) break;
        transfers.push_back({.from = name(from), .votes = moved(from, to)});
        if (to != nobody()) transfers.back().to = name(to);
      }
    }
    return transfers;
  }

 private:
  /// Whom an exhausted ballot counts for.
  std::size_t nobody() const { return election_->size(); }
  const std::string& name(std::size_t i) const { return election_->candidates[i]; }

  /// A tied rank ends the ballot.
  std::size_t choice(std::size_t ballot) const {
    const auto& placings = election_->papers[ballot].placings;
    const std::size_t cursor = cursors_[ballot];
    return cursor < placings.size() && !placings[cursor].tied() ? placings[cursor].candidate
                                                                : nobody();
  }

  void recount() {
    votes_.assign(nobody() + 1, 0);
    for (std::size_t b = 0; b < cursors_.size(); ++b) {
      while (choice(b) != nobody() && !standing_[choice(b)]) ++cursors_[b];
      votes_[choice(b)] += election_->papers[b].count;
    }
  }

  Field byVotes() const {
    Field order = descendingOrder(votes_);
    std::erase_if(order, [&](std::size_t i) { return i == nobody() || !standing_[i]; });
    return order;
  }

  const Election* election_;
  std::string standing_;
  std::vector<std::uint32_t> cursors_;
  Vector votes_;
};

/// Everyone who wins under some way of settling the ties; no one if that takes over `budget`
/// counts.
Field possibleWinners(const Count& first, std::size_t budget) {
  Field winners;
  NameIndex seen;
  std::vector<Count> open{first};
  for (std::size_t counts = 0; !open.empty(); ++counts) {
    if (counts + open.size() > budget) return {};
    const Count count = std::move(open.back());
    open.pop_back();
    const Verdict verdict = count.verdict();
    for (const std::size_t winner : verdict.winners) {
      const auto place = std::lower_bound(winners.begin(), winners.end(), winner);
      if (place == winners.end() || *place != winner) winners.insert(place, winner);
    }
    if (!verdict.pick && !verdict.losers.empty()) open.push_back(count.without(verdict.losers));
    if (!verdict.pick) continue;
    for (const std::size_t loser : verdict.losers) {
      std::string rest = count.standing();
      rest[loser] = 0;
      if (seen.find(rest)) continue;
      seen.add(rest);
      open.push_back(count.without({loser}));
    }
  }
  return winners;
}

/// Follows one course to its end, and writes it down if `rounds` is given. Of those tied for last
/// it drops the one listed last or, if `together` is set, all of them.
Field runOnce(const Election& election, Count count, bool together, std::vector<Round>* rounds) {
  while (true) {
    Verdict verdict = count.verdict();
    Round round = count.round();
    if (verdict.pick && !together) {
      round.tied = election.named(verdict.losers);
      verdict.losers = {verdict.losers.back()};
    } else if (verdict.losers.size() == round.tally.size()) {
      verdict.winners.swap(verdict.losers);
    }
    Count next = count.without(verdict.losers);
    if (rounds) {
      round.eliminated = election.named(verdict.losers);
      round.transfers = count.transfersTo(next);
      rounds->push_back(std::move(round));
    }
    if (!verdict.winners.empty()) return verdict.winners;
    count = std::move(next);
  }
}

void noteEndedBallots(const Election& election, Notes& notes) {
  double ended = 0;
  for (const auto& [count, placings] : election.papers) {
    const auto tie =
        std::find_if(placings.begin(), placings.end(), [](auto p) { return p.tied(); });
    // A tie of all the rest says no more than leaving them off.
    if (tie != placings.end() && (tie->from == 0 || tie->to < election.size())) ended += count;
  }
  if (ended == 0) return;
  notes.push_back(
      {.code = "tie-ends-ballot",
       .message = concat("A runoff reads a ballot only as far as its first tie, which cuts ", ended,
                         " of ", election.voters,
                         " short. Borda and the pairwise rules use ties in full.")});
}

}  // namespace

void instantRunoff(const Election& election, VoteResult& result) {
  const double size = election.size();
  if (size * size * election.papers.size() > maxRunoffWork) {
    fail("too-many-candidates", "A runoff among ", size, " candidates takes at most ",
         std::floor(maxRunoffWork / (size * size)), " distinct ballots, and there are ",
         election.papers.size(), ". Use \"borda\", or make a shortlist.");
  }
  const double budget = size + 32 + tieWork / (size * (election.papers.size() + 10 * size));

  std::size_t placed = 0;
  std::optional<std::size_t> firstCutShort;
  result.ranking = rankByRemovingWinners(election, [&](const Field& field) {
    const Count count(election, field);
    Field winners = possibleWinners(count, static_cast<std::size_t>(budget));
    const bool together = winners.empty();
    std::vector<Round>* const rounds = placed == 0 ? &result.rounds : nullptr;
    if (together) {
      winners = runOnce(election, count, true, rounds);
    } else if (rounds) {
      runOnce(election, count, false, rounds);
    }
    if (together && !firstCutShort) firstCutShort = placed + 1;
    placed += winners.size();
    return winners;
  });

  noteEndedBallots(election, result.notes);
  if (!firstCutShort) return;
  result.notes.push_back(
      {.code = "too-many-ties",
       .severity = Severity::warning,
       .message =
           concat("From place ", *firstCutShort, " on, there were too many ways to settle the ",
                  "ties for last, so the tied candidates went out together. With so few ",
                  "ballots for each candidate, Borda or a pairwise rule says more.")});
}

}  // namespace summa

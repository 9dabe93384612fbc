#include "core/voting/profile.hpp"

#include <utility>

#include "core/common/name_index.hpp"

namespace summa {
namespace {

NameIndex listCandidates(const Profile& profile) {
  NameIndex index;
  for (const std::string& name : profile.candidates) {
    if (index.find(name)) fail("invalid-ballot", "Two candidates are named ", quote(name), ".");
    index.add(name);
  }
  double entries = 0;
  for (const Ballot& ballot : profile.ballots) {
    for (const Candidates& place : ballot.ranking) {
      requireWithinBallotLimit(entries += place.size());
      if (!profile.candidates.empty()) continue;
      for (const std::string& name : place) index.add(name);
    }
  }
  return index;
}

/// `lastSeen` holds, for each candidate, the number of the last ballot that named it.
std::vector<Placing> placingsOf(const Ranking& ranking, std::size_t number, const NameIndex& index,
                                std::vector<std::size_t>& lastSeen) {
  std::vector<Placing> placings;
  for (const Candidates& place : ranking) {
    const auto from = static_cast<std::uint32_t>(placings.size());
    const auto to = static_cast<std::uint32_t>(from + place.size());
    for (const std::string& name : place) {
      const auto candidate = index.find(name);
      if (!candidate) {
        fail("invalid-ballot", "Ballot ", number, " names ", quote(name),
             ", who is not a candidate. The candidates are ", quoteList(index.names()), ".");
      }
      if (std::exchange(lastSeen[*candidate], number) == number) {
        fail("invalid-ballot", "Ballot ", number, " names ", quote(name), " twice.");
      }
      placings.push_back({static_cast<std::uint32_t>(*candidate), from, to});
    }
  }
  return placings;
}

}  // namespace

void requireWithinBallotLimit(double entries) {
  if (entries > maxBallotEntries) {
    fail("too-large", "The ballots hold more than the limit of ", maxBallotEntries,
         " names in all. Give equal ballots once with a count, or keep only the top of each.");
  }
}

Profile ballotsFromScores(const Columns& table, const Candidates& ids,
                          const BallotsFromScoresOptions& options) {
  const std::size_t top = std::min(options.top.value_or(ids.size()), ids.size());
  requireOption(top > 0, "top", "at least 1", top);
  requireWithinBallotLimit(static_cast<double>(top) * table.columns.size());
  const auto directions = options.direction.resolve(table.methods, "direction");

  Profile profile{.candidates = ids};
  profile.candidates = listCandidates(profile).names();
  double entries = 0;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const Ordering ordering(table.columns[i], directions[i]);
    Ranking& ranking = profile.ballots.emplace_back().ranking;
    ordering.forEachValue([&](std::size_t from, std::size_t to) {
      if (from >= top) return;
      requireWithinBallotLimit(entries += to - from);
      Candidates& place = ranking.emplace_back();
      while (from < to) place.push_back(ids[ordering[from++]]);
    });
  }
  return profile;
}

Election::Election(const Profile& profile, const std::optional<Vector>& weights) {
  const std::size_t ballots = profile.ballots.size();
  if (weights) {
    requireOption(weights->size() == ballots, "weights",
                  concat("a list with one entry for each of the ", counted(ballots, "ballot")),
                  concat("a list of ", weights->size()));
  }
  const NameIndex index = listCandidates(profile);
  candidates = index.names();

  std::vector<std::size_t> lastSeen(size());
  for (std::size_t b = 0; b < ballots; ++b) {
    const auto& [count, ranking] = profile.ballots[b];
    const double weight = weights ? (*weights)[b] : 1;
    requireOption(weight >= 0 && std::isfinite(weight), "weights", "finite and not negative",
                  weight);
    if (count < 0 || !std::isfinite(count)) {
      fail("invalid-ballot", "The count of ballot ", b + 1,
           " must be finite and not negative, not ", count, ".");
    }
    auto placings = placingsOf(ranking, b + 1, index, lastSeen);
    if (count * weight > 0) papers.push_back({count * weight, std::move(placings)});
    voters += count * weight;
  }
  if (papers.empty() || candidates.empty()) {
    fail("empty-input",
         "There are no votes to count: give at least one ballot that names someone.");
  }
  if (voters > maxVoters) {
    fail("too-large", "The ballots count for ", voters, " voters, past the limit of ", maxVoters,
         ". Scale the counts down.");
  }
}

Candidates Election::named(std::span<const std::size_t> indexes) const {
  Candidates names;
  for (const std::size_t index : indexes) names.push_back(candidates[index]);
  return names;
}

}  // namespace summa

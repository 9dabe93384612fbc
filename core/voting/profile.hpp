// Ballots as callers give them, and as the rules count them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/common/columns.hpp"
#include "core/common/note.hpp"
#include "core/common/per_method.hpp"
#include "core/ranks/ordering.hpp"

namespace summa {

using Candidates = std::vector<std::string>;
/// From first place to last. Those in one list tie.
using Ranking = std::vector<Candidates>;

struct Ballot {
  double count = 1;
  Ranking ranking;
};

struct Profile {
  /// Empty: those that the ballots name.
  Candidates candidates;
  std::vector<Ballot> ballots;
  Notes notes;
};

/// The names on all ballots together.
inline constexpr std::size_t maxBallotEntries = 2'000'000;
/// For the rules whose cost is cubic in the candidates.
inline constexpr std::size_t maxComparedCandidates = 500;
/// Keeps one vote well above the rounding error of a total.
inline constexpr double maxVoters = 1e10;

void requireWithinBallotLimit(double entries);

struct BallotsFromScoresOptions {
  PerMethod<Direction> direction{Direction::higher};
  /// A ballot ends with the tie that reaches this many samples.
  std::optional<std::size_t> top;
};

/// Each method becomes a voter who ranks the samples that it scored.
Profile ballotsFromScores(const Columns& table, const Candidates& ids,
                          const BallotsFromScoresOptions& options = {});

/// A candidate on a ballot, and the places [from, to) that it shares with those it ties with.
struct Placing {
  std::uint32_t candidate, from, to;

  bool tied() const { return to - from > 1; }
};

/// A checked profile, with indexes for names.
struct Election {
  struct Paper {
    double count;
    std::vector<Placing> placings;
  };

  /// `weights`, if given, multiply the ballots' counts.
  explicit Election(const Profile& profile, const std::optional<Vector>& weights = std::nullopt);

  std::size_t size() const { return candidates.size(); }
  Candidates named(std::span<const std::size_t> indexes) const;

  Candidates candidates;
  std::vector<Paper> papers;
  double voters = 0;
};

/// Whether one total is greater than another by more than rounding, which fractional counts bring.
inline bool exceeds(double a, double b) {
  return a - b > 1e-12 * std::max(std::abs(a), std::abs(b));
}

}  // namespace summa

// What the readers of ballots share.
#pragma once

#include <span>

#include "core/common/name_index.hpp"
#include "core/table/cell.hpp"
#include "core/voting/read_ballots.hpp"

namespace summa {

struct BallotLine {
  std::string_view text;
  std::size_t number;
};

[[noreturn]] void failBallot(std::size_t line, const std::string& fault);

using table::lowerCase;
using table::trim;

/// The finite number that the whole of `text` spells.
std::optional<double> spelledNumber(std::string_view text);

/// Takes from `rest` a name, which may be in quotation marks, up to any of `stops`.
std::string takeName(std::string_view& rest, std::string_view stops, std::size_t line);

/// Collects checked ballots, and the candidates in the order in which they appear.
class ProfileBuilder {
 public:
  void addCandidate(const std::string& name) { candidates_.add(name); }
  void add(Ballot ballot, std::size_t line);
  /// Call once.
  Profile finish();

  Notes notes;

 private:
  void noteSimilarNames();

  NameIndex candidates_;
  std::vector<std::size_t> lastSeen_;
  std::vector<Ballot> ballots_;
  double entries_ = 0;
};

/// "42: A > B = C", or "42: A, {B, C}" if commas part the places.
Ballot parseBallot(const BallotLine& line, bool commas);

/// Present if the lines are a table with typed orders in one column, and perhaps counts in another.
std::optional<Profile> readColumnOfOrders(std::span<const BallotLine> lines);

Profile readBallotTable(std::span<const BallotLine> lines, const ReadBallotsOptions& options);

}  // namespace summa

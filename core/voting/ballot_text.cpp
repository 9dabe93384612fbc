#include "core/voting/ballot_text.hpp"

#include <utility>

namespace summa {
namespace {

/// "42 A" and "A: 42" give "A". The first could be a name, so it counts only if "A" is one too.
std::string withoutCount(std::string_view name, const NameIndex& candidates) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = name.find_first_not_of(digits);
  if (first == std::string_view::npos) return std::string(name);
  if (first > 0 && std::string_view(" \tx*,;").find(name[first]) != std::string_view::npos) {
    std::string rest(trim(name.substr(first + 1)));
    if (candidates.find(rest)) return rest;
  }
  const std::string_view stem = name.substr(0, name.find_last_not_of(digits) + 1);
  for (const std::string_view mark : {": ", " * ", ",", ", ", ";", "\t"}) {
    if (stem.size() < name.size() && stem.ends_with(mark)) {
      return std::string(stem.substr(0, stem.size() - mark.size()));
    }
  }
  return std::string(name);
}

}  // namespace

void failBallot(std::size_t line, const std::string& fault) {
  throw Error("invalid-ballot", concat("Line ", line, ": ", fault), {.line = line});
}

std::optional<double> spelledNumber(std::string_view text) {
  const double number = table::parseAnyNumber(trim(text));
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string takeName(std::string_view& rest, std::string_view stops, std::size_t line) {
  std::string name;
  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  // Within quotation marks, a doubled one stands for itself.
  for (bool first = true; rest.starts_with('"'); first = false) {
    const std::size_t close = rest.find('"', 1);
    if (close == std::string_view::npos) failBallot(line, "a quotation mark is not closed.");
    name += first ? rest.substr(1, close - 1) : rest.substr(0, close);
    rest.remove_prefix(close + 1);
  }
  const std::size_t end = std::min(rest.find_first_of(stops), rest.size());
  name += rest.substr(0, end);
  rest.remove_prefix(end);
  return std::string(trim(name));
}

void ProfileBuilder::add(Ballot ballot, std::size_t line) {
  if (ballot.count < 0) failBallot(line, concat("the count ", ballot.count, " is negative."));
  const std::size_t number = ballots_.size() + 1;
  for (const Candidates& place : ballot.ranking) {
    requireWithinBallotLimit(entries_ += place.size());
    for (const std::string& name : place) {
      const std::size_t candidate = candidates_.add(name);
      lastSeen_.resize(candidates_.size());
      if (std::exchange(lastSeen_[candidate], number) == number) {
        failBallot(line, concat("the ballot names ", quote(name), " twice."));
      }
    }
  }
  ballots_.push_back(std::move(ballot));
}

/// Names that differ only in case, a final full stop or a misplaced count are likely slips.
void ProfileBuilder::noteSimilarNames() {
  NameIndex plain;
  for (const std::string& name : candidates_.names()) {
    const std::size_t known = plain.size();
    std::string spelling = lowerCase(withoutCount(name, candidates_));
    if (spelling.ends_with('.')) spelling.pop_back();
    const std::size_t index = plain.add(spelling);
    if (index == known) continue;
    const std::string& other = candidates_.names()[index];
    notes.push_back(
        {.code = "similar-candidates",
         .severity = Severity::warning,
         .message = concat(quote(other), " and ", quote(name),
                           " count as two candidates. If they are one, spell them alike; "
                           "a count comes first, with a colon, as in 42: A > B.")});
    return;
  }
}

Profile ProfileBuilder::finish() {
  if (entries_ == 0) {
    fail("empty-input", "There are no ballots. Write one on each line, such as 42: A > B = C.");
  }
  noteSimilarNames();
  return {candidates_.names(), std::move(ballots_), std::move(notes)};
}

}  // namespace summa

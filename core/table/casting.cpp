#include "core/table/casting.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

/// Fewer rows than this show nothing by what they share or how they run.
constexpr std::size_t tellingRows = 10;

bool hasLeadingZeros(const Column& column) {
  if (!column.texts || column.hasFractions()) return false;
  for (std::size_t row = 0; row < std::min(column.texts->size(), tellingRows); ++row) {
    const std::string_view cell = (*column.texts)[row];
    if (cell.size() > 1 && cell[0] == '0' && cell.find_first_not_of("0123456789") == cell.npos) {
      return true;
    }
  }
  return false;
}

bool countsRows(const Column& column) {
  const Profile& profile = column.profile;
  return profile.consecutive && profile.count >= tellingRows && column.missing == 0 &&
         (profile.least == 0 || profile.least == 1) && !Name(column.heading).isRank();
}

/// Where a column stands. The corner is the columns without a name at the start of a header.
struct Place {
  bool leftmost = false;
  bool inCorner = false;
};

/// Row names that were saved, and perhaps read back: readr then calls them "...1", and R "X".
bool isIndex(const Column& column, Place place) {
  const std::string& heading = column.heading;
  return place.inCorner || Name(heading).isRowNumber() || isListed(heading, "...1 ...2") ||
         (!place.leftmost && isListed(heading, "X X.1 X.2") && column.profile.consecutive);
}

/// How well a column would serve as the ids. All but `none` rule it out as a method.
enum class Merit { none, repeating, counter, index, text, named, mustBe, namedFirst, certain };

Merit meritAsId(const Column& column, Place place) {
  const Name name(column.heading);
  if (name.ofTruth() == Likelihood::certain) return Merit::none;
  if (name.ofId() == Likelihood::certain) {
    if (column.isEmpty()) return Merit::repeating;
    return Sample(column).identifies() ? Merit::certain : Merit::mustBe;
  }
  if (column.hasFractions() || column.isEmpty()) return Merit::none;
  if (isIndex(column, place)) {
    return column.isText() ? Merit::namedFirst : Merit::index;
  }
  if (name.ofId() == Likelihood::possible || hasLeadingZeros(column)) {
    if (!Sample(column).identifies()) {
      return name.claimToTruth() == Claim::usual && Sample(column).values.size() == 2
                 ? Merit::none
                 : Merit::repeating;
    }
    return place.leftmost ? Merit::namedFirst : Merit::named;
  }
  if (column.isText()) {
    const Sample sample(column);
    const bool mayBeTruth = name.ofTruth() == Likelihood::possible && sample.rows < tellingRows;
    return sample.identifies() && !mayBeTruth ? Merit::text : Merit::none;
  }
  return place.leftmost && countsRows(column) ? Merit::counter : Merit::none;
}

}  // namespace

Casting::Casting(std::vector<Column>& columns, const Roles& given) {
  const auto isBlank = [](const Column& c) { return c.heading.empty() && c.isEmpty(); };
  const bool named = std::ranges::any_of(columns, [](auto& c) { return !c.heading.empty(); });
  for (Column& column : columns) {
    const auto role = std::ranges::find(given, column.name, &Roles::value_type::first);
    const bool atEdge = !leftmost || &column == &columns.back();
    if (!leftmost && !isBlank(column)) leftmost = &column;
    if (role != given.end()) {
      assign(column, role->second);
    } else if (isBlank(column) && (named || atEdge)) {
      assign(column, Role::ignored);
    } else {
      open.push_back(&column);
    }
  }
}

void Casting::assign(Column& column, Role role) {
  const bool unique = role != Role::method && role != Role::annotation && role != Role::ignored;
  if (const Column* other = unique ? holder(role) : nullptr) {
    fail("invalid-option", "The option roles gives ", quote(other->name), " and ",
         quote(column.name), " a role that only one column can have.");
  }
  column.role = role;
  assigned_.push_back(&column);
  if (const auto place = std::ranges::find(open, &column); place != open.end()) open.erase(place);
}

Column* Casting::holder(Role role) const {
  const auto found = std::ranges::find(assigned_, role, &Column::role);
  return found == assigned_.end() ? nullptr : *found;
}

void Casting::assignRest(Role role) {
  for (Column* column : std::exchange(open, {})) assign(*column, role);
}

void castId(Casting& casting, bool header, bool needsIds) {
  // In a few rows, a column of labels may happen to have none twice.
  const bool fewRows =
      casting.leftmost &&
      casting.leftmost->profile.count + casting.leftmost->words + casting.leftmost->missing <
          tellingRows;
  const std::vector<Column*> labels =
      fewRows ? sharingLabels(casting, true) : std::vector<Column*>{};
  Column* best = nullptr;
  Merit bestMerit = Merit::repeating;
  std::vector<Column*> candidates;
  std::vector<Column*> indexes;
  Place place{.inCorner = header && !casting.open.empty() && casting.open[0] == casting.leftmost};
  for (Column* column : casting.open) {
    place = {column == casting.leftmost, place.inCorner && column->heading.empty()};
    const Merit merit = meritAsId(*column, place);
    if (merit == Merit::index) indexes.push_back(column);
    if (merit == Merit::none ||
        (merit == Merit::text && std::ranges::binary_search(labels, column)))
      continue;
    candidates.push_back(column);
    if (merit > bestMerit) {
      best = column;
      bestMerit = merit;
    }
  }
  if (!best && needsIds && casting.open.size() == 2 && !casting.open.front()->hasFractions()) {
    best = casting.open.front();
  }
  if (best && !casting.holder(Role::id)) {
    casting.assign(*best, Role::id);
    std::erase(candidates, best);
    if (bestMerit == Merit::counter) {
      casting.notes.push_back(
          Note{.code = "counter-as-id",
               .message = concat(quote(best->name),
                                 " counts the rows, so it was taken as the ids. If it holds ranks, "
                                 "give it the role \"method\".")});
    }
  }
  for (Column* other : candidates) {
    // The row numbers of one file mean nothing once it is joined with others.
    const bool isVoid = needsIds && std::ranges::count(indexes, other) > 0;
    casting.assign(*other, isVoid ? Role::ignored : Role::annotation);
  }
}

std::vector<Column*> sharingLabels(const Casting& casting, bool wordsOnly) {
  std::vector<std::pair<Column*, Sample>> samples;
  Dictionary labels;
  std::vector<std::size_t> users;
  for (Column* column : casting.open) {
    if (wordsOnly ? !column->isText() : column->hasFractions()) continue;
    const Texts& values = samples.emplace_back(column, Sample(*column)).second.values.entries();
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::size_t label = labels.add(values[i]);
      users.resize(labels.size());
      ++users[label];
    }
  }
  std::vector<Column*> sharing;
  for (const auto& [column, sample] : samples) {
    const Texts& values = sample.values.entries();
    std::size_t shared = 0;
    for (std::size_t i = 0; i < values.size(); ++i) shared += users[labels.find(values[i])] > 1;
    const bool shares = shared > 0 && values.size() <= 2 * shared + tellingRows;
    if (shares || (!wordsOnly && (sample.rows < tellingRows || sample.present == 0))) {
      sharing.push_back(column);
    }
  }
  return sharing;
}

}  // namespace summa::table

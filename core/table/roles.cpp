#include "core/table/roles.hpp"

#include <algorithm>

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

/// 0 for a column that may be a method. Anything more rules that out, and from 2 it may be the id.
int meritAsId(const Column& column, const Casting& casting, bool header) {
  const Name name(column.heading);
  const bool leftmost = &column == casting.leftmost;
  if (name.ofId() == Likelihood::certain) return Sample(column).identifies() ? 7 : 5;
  if (column.hasFractions() || column.isEmpty()) return 0;
  if (name.isRowNumber() || (leftmost && header && column.heading.empty())) return 2;
  const bool named = name.ofId() == Likelihood::possible || hasLeadingZeros(column);
  if (!named && !column.isText()) return leftmost && countsRows(column) ? 2 : 0;

  const Sample sample(column);
  if (!sample.identifies()) return named ? 1 : 0;
  if (named) return leftmost ? 6 : 4;
  const auto sharesLabels = [&](const Column& other) {
    return &other != &column && other.isText() && sample.overlaps(Sample(other));
  };
  return sample.rows < tellingRows && casting.firstOpen(sharesLabels) ? 0 : 3;
}

void castId(Casting& casting, Purpose purpose, bool header) {
  Column* best = nullptr;
  int bestMerit = 1;
  std::vector<Column*> rivals;
  for (Column* column : casting.open) {
    if (Name(column->heading).ofTruth() == Likelihood::certain) continue;
    const int merit = meritAsId(*column, casting, header);
    if (merit > 0) rivals.push_back(column);
    if (merit > bestMerit) {
      best = column;
      bestMerit = merit;
    }
  }
  // Files that are to be joined start with their ids, whatever those look like.
  if (!best && purpose != Purpose::wholeTable && casting.open.size() == 2 &&
      !casting.open.front()->hasFractions()) {
    best = casting.open.front();
  }
  if (best && !casting.holder(Role::id)) {
    casting.assign(*best, Role::id);
    if (bestMerit == 2 && countsRows(*best) && !best->heading.empty() &&
        !Name(best->heading).isRowNumber()) {
      casting.notes.push_back(
          Note{.code = "counter-as-id",
               .message = concat(quote(best->name),
                                 " counts the rows, so it was taken as the ids. If it "
                                 "holds ranks, give it the role \"method\".")});
    }
    std::erase(rivals, best);
  }
  for (Column* rival : rivals) casting.assign(*rival, Role::annotation);
}

/// Two words, or 0/1, −1/1 or 1/2.
bool isCodedAsBinary(const Column& column) {
  const Profile& p = column.profile;
  if (column.isText()) return Sample(column).values.size() <= 2;
  return p.count > 0 && p.whole && p.twoValued && p.least >= -1 &&
         p.greatest <= (p.least >= 1 ? 2 : 1);
}

void castTruth(Casting& casting, bool hasClasses) {
  const auto isCertain = [](const Column& column) {
    return Name(column.heading).ofTruth() == Likelihood::certain;
  };
  const auto isLikely = [&](const Column& column) {
    return Name(column.heading).ofTruth() == Likelihood::possible &&
           (isCodedAsBinary(column) || (hasClasses && !column.hasFractions()));
  };
  // Where the methods give labels they may all be named like "svm_label".
  const bool manyLikely =
      std::ranges::count_if(casting.open, [&](const Column* c) { return isLikely(*c); }) > 2;
  const auto isTruth = [&](const Column& c) {
    return isCertain(c) || (!manyLikely && isLikely(c));
  };

  if (!casting.holder(Role::truth)) {
    Column* truth = casting.firstOpen([&](auto& c) { return isCertain(c) && isCodedAsBinary(c); });
    if (!truth && hasClasses) truth = casting.firstOpen(isCertain);
    if (!truth && !manyLikely) truth = casting.firstOpen(isLikely);
    if (!truth) truth = casting.firstOpen(isCertain);
    if (truth) casting.assign(*truth, Role::truth);
  }
  while (Column* other = casting.firstOpen(isTruth)) casting.assign(*other, Role::annotation);
}

/// The open columns whose values other columns have too, as the labels of annotators do.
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

Cells detectCells(const Casting& casting) {
  std::size_t numeric = 0;
  std::size_t fractional = 0;
  std::size_t binary = 0;
  std::size_t text = 0;
  for (const Column* column : casting.open) {
    if (column->isEmpty() || Name(column->heading).ofTruth() == Likelihood::certain) continue;
    ++(column->isText() ? text : numeric);
    if (column->hasFractions()) ++fractional;
    if (column->words == 0 && column->profile.isZeroOrOne()) ++binary;
  }
  const bool labels = numeric == 0
                          ? text > 0
                          : binary == numeric || (fractional < 2 && text > numeric &&
                                                  sharingLabels(casting, true).size() > numeric);
  return labels ? Cells::labels : Cells::scores;
}

void castScoreMethods(Casting& casting) {
  const auto fractional =
      std::ranges::count_if(casting.open, [](const Column* c) { return c->hasFractions(); });
  std::vector<std::string> doubtful;
  for (Column* column : std::vector(casting.open)) {
    const Name name(column->heading);
    const bool describes =
        name.ofCovariate() == Likelihood::certain || (name.isPredictedLabel() && fractional >= 3);
    const bool isDoubtful = describes && !column->isText() && column->profile.whole;
    if (isDoubtful) doubtful.push_back(column->name);
    casting.assign(*column, isDoubtful || column->isText() ? Role::annotation : Role::method);
  }
  if (doubtful.empty()) return;
  casting.notes.push_back(Note{
      .code = "doubtful-columns",
      .severity = Severity::warning,
      .message = concat("These columns hold numbers but look like positions, groups or "
                        "predicted labels, so they were kept aside: ",
                        quoteList(doubtful, 30), ". Choose columns with the option methods.")});
}

void castLabelMethods(Casting& casting) {
  const std::vector<Column*> sharing = sharingLabels(casting, false);
  for (Column* column : sharing) casting.assign(*column, Role::method);
  casting.assignRest(sharing.empty() && !casting.holder(Role::method) ? Role::method
                                                                      : Role::annotation);
}

void castTruthFile(Casting& casting, bool header) {
  if (casting.open.size() > 1 || casting.holder(Role::truth)) {
    castTruth(casting, true);
    if (!casting.holder(Role::truth) && casting.open.size() == 2 && !casting.holder(Role::id)) {
      castId(casting, Purpose::truth, header);
    } else if (Column* id = casting.firstOpen(
                   [](auto& c) { return Name(c.heading).ofId() == Likelihood::certain; });
               !casting.holder(Role::id) && !casting.open.empty()) {
      casting.assign(id ? *id : *casting.open.front(), Role::id);
    }
  }
  if (!casting.holder(Role::truth) && casting.open.size() == 1) casting.assignRest(Role::truth);
  casting.assignRest(Role::ignored);
}

bool namesClasses(const Casting& casting) {
  std::vector<std::string> names;
  for (const Column* column : casting.open) {
    if (column->hasFractions()) names.push_back(column->name);
  }
  return !classesInNames(names).empty();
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

Understanding assignRoles(std::vector<Column>& columns, const ReadOptions& options, Purpose purpose,
                          bool header) {
  Casting casting(columns, options.roles);
  Understanding found{.layout = options.layout.value_or(Layout::wide)};
  if (purpose == Purpose::truth) {
    castTruthFile(casting, header);
    return found;
  }
  const bool toldLong =
      options.layout == Layout::long_ || (!options.layout && casting.holder(Role::methodName));
  if (toldLong || (!options.layout && !casting.holder(Role::method))) {
    if (const std::optional<Cells> cells = castLongTable(casting, toldLong)) {
      return {Layout::long_, options.cells.value_or(*cells), std::move(casting.notes)};
    }
  }

  const bool chosen = options.methods && purpose == Purpose::wholeTable;
  std::vector<Column*> methods;
  for (Column& column : columns) {
    const bool isOpen = std::ranges::binary_search(casting.open, &column);
    const bool listed = chosen && std::ranges::count(*options.methods, column.name) > 0;
    if (listed && isOpen) casting.assign(column, Role::method);
    if (listed || (!isOpen && column.role == Role::method)) methods.push_back(&column);
  }
  castId(casting, purpose, header);
  Casting voters = casting;
  if (chosen) voters.open.clear();
  voters.open.insert(voters.open.end(), methods.begin(), methods.end());
  found.cells = options.cells ? *options.cells : detectCells(voters);
  castTruth(casting, found.cells == Cells::labels || namesClasses(voters));
  if (chosen) {
    casting.assignRest(Role::annotation);
  } else if (found.cells == Cells::labels) {
    castLabelMethods(casting);
  } else {
    castScoreMethods(casting);
  }
  found.notes = std::move(casting.notes);
  return found;
}

}  // namespace summa::table

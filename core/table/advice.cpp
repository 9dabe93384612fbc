#include "core/table/advice.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

using Methods = std::vector<const Column*>;
using Names = std::vector<std::string>;

/// Fewer values than this show no pattern.
constexpr std::size_t tellingCount = 5;

Names namesOf(const Methods& columns, bool (*fits)(const Column&)) {
  Names names;
  for (const Column* column : columns) {
    if (fits(*column)) names.push_back(column->name);
  }
  return names;
}

bool hasFewValues(const Column* column) {
  const Profile& p = column->profile;
  return p.whole && p.greatest - p.least < 10 && p.count > 2 * tellingCount;
}

bool runsDownwards(const Column& column) {
  const Name name(column.heading);
  const Profile& p = column.profile;
  const double n = p.count;
  // Ranks from 1 to n, with or without midranks, add up to n (n + 1) / 2.
  const bool addsUpAsRanks = p.count >= tellingCount && !p.twoValued && p.least >= 1 &&
                             p.greatest <= n && p.sum == n * (n + 1) / 2;
  return p.least >= 0 && (addsUpAsRanks || name.isRank() || name.isPValue());
}

void noteStrayWords(const Methods& methods, Notes& notes) {
  for (const Column* column : methods) {
    if (column->words == 0) continue;
    if (column->profile.count == 0) {
      throw Error("not-numeric",
                  concat(quote(column->name), " holds no numbers: line ", column->firstWordLine,
                         " has ", quote(column->firstWord),
                         ". For class labels set the option cells to \"labels\"."),
                  {column->firstWordLine});
    }
    notes.push_back(Note{
        .code = "stray-text",
        .severity = Severity::warning,
        .message = concat(
            quote(column->name), " has ", quote(column->firstWord), " in line ",
            column->firstWordLine, ", which is not a number and was read as missing",
            column->words > 1 ? concat(", like ", counted(column->words - 1, "more cell")) : "",
            column->otherMarks > 0 ? ". Use one decimal mark throughout, or set the option decimal."
                                   : ". Correct it if it should be a score."),
        .method = column->name,
        .line = column->firstWordLine});
  }
}

void noteDirections(const Methods& methods, Notes& notes) {
  const Names names = namesOf(methods, runsDownwards);
  if (names.empty()) return;
  notes.push_back(
      Note{.code = "direction-hint",
           .severity = Severity::warning,
           .message = concat("These columns look like ranks or p-values: ", quoteList(names),
                             ". If their low values mean positive, set the option "
                             "direction to \"lower\" for them."),
           .method = soleName(names)});
}

/// A lone "y" may be a method beside "x" and "z", unless it holds a few whole numbers.
bool isNamedAsTruth(const Column& column) {
  return Name(column.heading).ofTruth() != Likelihood::no &&
         (column.name.size() > 1 || hasFewValues(&column));
}

Names possibleTruthAmongScores(const Methods& methods, bool tableHasTruth) {
  const auto isBinary = [](const Column& c) {
    return c.profile.whole && c.profile.twoValued && c.profile.least < c.profile.greatest &&
           c.profile.least >= -1 && c.profile.greatest <= 2;
  };
  Names names = namesOf(methods, isBinary);
  const Names graded =
      namesOf(methods, [](const Column& c) { return !c.profile.twoValued || c.hasFractions(); });
  const bool standsOut = !tableHasTruth && names.size() < graded.size();
  if (!standsOut) names.clear();
  for (const Column* column : methods) {
    if (isNamedAsTruth(*column) && !(standsOut && isBinary(*column))) names.push_back(column->name);
  }
  return names;
}

Names possibleTruthAmongLabels(const Methods& methods, bool tableHasTruth) {
  const Names names = namesOf(
      methods, [](const Column& c) { return Name(c.heading).claimToTruth() > Claim::byEnding; });
  return tableHasTruth || names.size() == methods.size() ? Names{} : names;
}

void notePossibleTruth(const Names& names, Notes& notes) {
  if (names.empty()) return;
  notes.push_back(
      Note{.code = "possible-truth",
           .severity = Severity::warning,
           .message = concat("Read as a method, but possibly the truth: ", quoteList(names),
                             ". The truth would flatter every estimate; with the option "
                             "roles, make it \"truth\" or \"annotation\"."),
           .method = soleName(names)});
}

void noteCovariates(const Methods& methods, Notes& notes) {
  const Names names = namesOf(methods, [](const Column& c) {
    return Name(c.heading).ofCovariate() == Likelihood::possible;
  });
  if (names.empty()) return;
  notes.push_back(
      Note{.code = "doubtful-methods",
           .severity = Severity::warning,
           .message = concat("Read as a method, but possibly a fact about the samples: ",
                             quoteList(names), ". Choose columns with the option methods.")});
}

void notePossibleIds(const Methods& methods, const Grid& grid, Notes& notes) {
  const auto namesSamples = [](const Column& c) {
    return c.role == Role::id && (c.isText() || !c.heading.empty());
  };
  if (methods.size() < 3 || std::ranges::any_of(grid.columns, namesSamples)) return;
  const Column& first = *methods.front();
  if (!first.profile.whole || first.profile.twoValued || first.missing > 0 ||
      runsDownwards(first) ||
      !std::all_of(methods.begin() + 1, methods.end(),
                   [](const Column* c) { return c->hasFractions() || c->profile.twoValued; }) ||
      Sample(first).repeats()) {
    return;
  }
  notes.push_back(
      Note{.code = "possible-ids",
           .severity = Severity::warning,
           .message = concat("Read as a method, but possibly the ids: ", quote(first.name),
                             ". If so, give it the role \"id\" with the option roles."),
           .method = first.name});
}

void noteLabels(const Methods& methods, Notes& notes) {
  if (!std::ranges::all_of(methods, hasFewValues)) return;
  notes.push_back(Note{.code = "possible-labels",
                       .message = "The cells are a few whole numbers and were read as scores. If "
                                  "they name classes, set the option cells to \"labels\"."});
}

void noteUnnamedTotals(const Methods& methods, const Grid& grid, Notes& notes) {
  const auto endsInSum = [](const Column* c) {
    const Profile& p = c->profile;
    return p.count >= tellingCount && !p.twoValued &&
           std::abs(p.sum - 2 * p.last) < 1e-3 * std::abs(p.last);
  };
  if (methods.size() < 2 || !std::ranges::all_of(methods, endsInSum)) return;
  const std::size_t line = grid.lineOf(grid.samples() - 1);
  notes.push_back(Note{.code = "possible-totals",
                       .severity = Severity::warning,
                       .message = concat("Line ", line,
                                         " holds the sums of the lines above, and was read as a "
                                         "sample. Remove it, or start it with \"Total\"."),
                       .line = line});
}

void noteTransposition(const Methods& methods, const Grid& grid, Notes& notes) {
  bool likely = methods.size() >= 2 * tellingCount && methods.size() > 2 * grid.samples();
  const auto id = std::ranges::find(grid.columns, Role::id, &Column::role);
  if (id != grid.columns.end() && id->texts && methods.size() > 1) {
    const auto namesTruth = [&](std::size_t row) {
      return Name((*id->texts)[row]).ofTruth() == Likelihood::certain;
    };
    likely = likely || Name(id->heading).isMethodName() || namesTruth(0) ||
             namesTruth(id->texts->size() - 1);
  }
  if (!likely) return;
  notes.push_back(
      Note{.code = "possibly-transposed",
           .severity = Severity::warning,
           .message = concat("The table was read as ", counted(grid.samples(), "sample"), " by ",
                             counted(methods.size(), "method"),
                             ". If its rows are the methods, set the option layout to "
                             "\"transposed\".")});
}

void noteNames(const Methods& all, Notes& notes) {
  const Names aside = namesOf(all, [](const Column& c) { return c.role == Role::annotation; });
  if (!aside.empty()) {
    notes.push_back(Note{.code = "annotation-columns",
                         .message = concat("Kept aside as annotations: ", quoteList(aside, 12),
                                           ". The options methods and roles change that.")});
  }
  const Names renamed = namesOf(all, [](const Column& c) {
    return c.role == Role::method && !c.heading.empty() && c.name != c.heading;
  });
  if (!renamed.empty()) {
    notes.push_back(
        Note{.code = "repeated-names",
             .message = concat("Some columns share a name, so the later ones are called ",
                               quoteList(renamed), ".")});
  }
}

}  // namespace

void advise(File& file, const ReadOptions& options, bool tableHasTruth) {
  Notes& notes = file.grid.notes;
  Methods all;
  Methods methods;
  Methods guessed;
  const bool scores = file.cells == Cells::scores;
  for (const Column& column : file.grid.columns) {
    all.push_back(&column);
    if (column.holdsValues()) methods.push_back(&column);
    const bool told = options.methods ||
                      std::ranges::count(options.roles, column.name, &Roles::value_type::first) > 0;
    if (column.role == Role::method && !told) guessed.push_back(&column);
    const bool isScore = column.holdsValues() && scores;
    file.detected.columns.push_back(
        {column.name, column.role, column.missing + (isScore ? column.words : 0),
         isScore && runsDownwards(column) ? std::optional(Direction::lower) : std::nullopt});
  }
  if (methods.empty()) return;
  if (file.detected.layout != Layout::long_) noteNames(all, notes);
  if (!options.layout && file.detected.layout == Layout::wide) {
    noteTransposition(methods, file.grid, notes);
  }
  if (!scores) return notePossibleTruth(possibleTruthAmongLabels(guessed, tableHasTruth), notes);
  noteStrayWords(methods, notes);
  noteDirections(methods, notes);
  notePossibleTruth(possibleTruthAmongScores(guessed, tableHasTruth), notes);
  noteCovariates(guessed, notes);
  notePossibleIds(guessed, file.grid, notes);
  noteUnnamedTotals(methods, file.grid, notes);
  if (!options.cells) noteLabels(methods, notes);
}

}  // namespace summa::table

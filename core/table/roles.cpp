#include "core/table/roles.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/table/casting.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

std::size_t countWordsOfAnyCase(const Column& column) {
  const Sample sample(column);
  Dictionary words;
  for (std::size_t i = 0; i < sample.values.size(); ++i)
    words.add(lowerCase(sample.values.entries()[i]));
  return words.size();
}

/// Two words, or 0/1, −1/1 or 1/2.
bool isCodedAsBinary(const Column& column) {
  const Profile& p = column.profile;
  if (column.isText()) return countWordsOfAnyCase(column) <= 2;
  return p.count > 0 && p.whole && p.twoValued && p.least >= -1 &&
         p.greatest <= (p.least >= 1 ? 2 : 1);
}

Claim claimOf(const Column* column) { return Name(column->heading).claimToTruth(); }

/// The open columns that are named and filled like the truth.
std::vector<Column*> possibleTruths(const Casting& casting, bool hasClasses) {
  std::vector<Column*> found;
  std::size_t guessed = 0;
  for (Column* column : casting.open) {
    const Claim claim = claimOf(column);
    if (claim >= Claim::certain) {
      found.push_back(column);
    } else if (claim != Claim::none &&
               (isCodedAsBinary(*column) || (hasClasses && !column->hasFractions()))) {
      found.push_back(column);
      ++guessed;
    }
  }
  // Where the methods give labels they may all be named like "svm_label".
  if (guessed > 2) std::erase_if(found, [](Column* c) { return claimOf(c) < Claim::usual; });
  return found;
}

void noteChoiceOfTruth(const Column& truth, const std::vector<Column*>& candidates, Notes& notes) {
  std::vector<std::string> rivals;
  for (const Column* other : candidates) {
    if (other != &truth && claimOf(other) == claimOf(&truth)) rivals.push_back(other->name);
  }
  if (rivals.empty() && claimOf(&truth) >= Claim::certain) return;
  notes.push_back(
      Note{.code = "truth-guessed",
           .severity = rivals.empty() ? Severity::info : Severity::warning,
           .message = concat(
               quote(truth.name), " was taken as the truth",
               rivals.empty()
                   ? ". If it is a method, say so with the option methods or roles."
                   : concat(", and not ", quoteList(rivals), ". The option roles changes that."))});
}

void castTruth(Casting& casting, bool hasClasses) {
  const std::vector<Column*> candidates = possibleTruths(casting, hasClasses);
  const auto merit = [&](const Column* c) {
    return std::pair(isCodedAsBinary(*c) || (hasClasses && !c->hasFractions()), claimOf(c));
  };
  // Two words and a slip: taken as the truth, it is either mended or reported.
  const auto isMistyped = [&](const Column& c) {
    return !hasClasses && claimOf(&c) != Claim::none && c.isText() && countWordsOfAnyCase(c) == 3;
  };
  Column* truth = nullptr;
  if (!casting.holder(Role::truth)) {
    truth = candidates.empty() ? casting.firstOpen(isMistyped)
                               : *std::ranges::max_element(candidates, {}, merit);
  }
  if (truth) {
    casting.assign(*truth, Role::truth);
    noteChoiceOfTruth(*truth, candidates, casting.notes);
  }
  for (Column* other : candidates) {
    if (other != truth) casting.assign(*other, Role::annotation);
  }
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
  // Two columns of names beside one of scores are the edges of a network.
  const bool labels = numeric == 0
                          ? text > 0
                          : binary == numeric || (fractional < 2 && text > numeric + fractional &&
                                                  sharingLabels(casting, true).size() > numeric);
  return labels ? Cells::labels : Cells::scores;
}

void castScoreMethods(Casting& casting) {
  const auto fractional =
      std::ranges::count_if(casting.open, [](const Column* c) { return c->hasFractions(); });
  std::vector<std::string> doubtful;
  for (Column* column : std::exchange(casting.open, {})) {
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
  const bool takesAll = sharing.empty() && !casting.holder(Role::method);
  const bool allMeasured = std::ranges::all_of(casting.open, &Column::hasFractions);
  for (Column* column : std::exchange(casting.open, {})) {
    const bool isMethod = (takesAll && (allMeasured || !column->hasFractions())) ||
                          std::ranges::binary_search(sharing, column);
    casting.assign(*column, isMethod ? Role::method : Role::annotation);
  }
}

void castTruthFile(Casting& casting, bool header) {
  if (casting.open.size() > 1) castTruth(casting, true);
  const auto identifies = [](const Column& c) { return Sample(c).identifies(); };
  const auto isId = [](const Column& c) { return Name(c.heading).ofId() == Likelihood::certain; };
  const std::size_t wanted = casting.holder(Role::truth) ? 0 : 1;
  const bool hasId =
      casting.holder(Role::id) || casting.firstOpen(isId) || casting.firstOpen(identifies);
  // Several columns may name a sample together, as in "G1 G2 1". One of them may be called
  // "target", and have been set aside.
  const std::size_t setAside = casting.holder(Role::annotation) ? 1 : 0;
  if (!hasId && casting.open.size() + setAside > wanted + 1) {
    if (wanted == 1 && !casting.open.empty() && isCodedAsBinary(*casting.open.back())) {
      casting.assign(*casting.open.back(), Role::truth);
    }
    return casting.assignRest(Role::annotation);
  }
  // The ids are chosen as the table's are, so that both files choose the same column.
  if (wanted == 0) castId(casting, header, false);
  if (casting.open.size() > wanted && !casting.holder(Role::id)) {
    Column* id = casting.firstOpen(isId);
    if (!id) id = casting.firstOpen(identifies);
    casting.assign(id ? *id : *casting.open.front(), Role::id);
  }
  casting.assignRest(wanted == 1 && casting.open.size() == 1 ? Role::truth : Role::ignored);
}

bool namesClasses(const Casting& casting) {
  std::vector<std::string> names;
  for (const Column* column : casting.open) {
    if (column->hasFractions()) names.push_back(column->name);
  }
  return !classesInNames(names).empty();
}

}  // namespace

Understanding assignRoles(std::vector<Column>& columns, const ReadOptions& options, Purpose purpose,
                          bool header) {
  Casting casting(columns, options.roles);
  Understanding found{.layout = options.layout.value_or(Layout::wide)};
  if (purpose == Purpose::truth) {
    castTruthFile(casting, header);
    for (Column& column : columns) {
      if (column.role == Role::annotation && casting.holder(Role::id)) column.role = Role::ignored;
    }
    found.notes = std::move(casting.notes);
    std::erase_if(found.notes, [](const Note& note) { return note.severity == Severity::info; });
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
  castId(casting, header, purpose == Purpose::partOfTable);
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

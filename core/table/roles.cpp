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

void castTruth(Casting& casting, bool hasClasses) {
  const auto isCertain = [](const Column& column) {
    return Name(column.heading).ofTruth() == Likelihood::certain;
  };
  const auto isLikely = [&](const Column& column) {
    return Name(column.heading).ofTruth() == Likelihood::possible &&
           (isCodedAsBinary(column) || (hasClasses && !column.hasFractions()));
  };
  // Two words and a slip: taken as the truth, it is either mended or reported.
  const auto isMistyped = [](const Column& column) {
    return Name(column.heading).ofTruth() == Likelihood::possible && column.isText() &&
           countWordsOfAnyCase(column) == 3;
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
    if (!truth && !hasClasses) truth = casting.firstOpen(isMistyped);
    if (truth) casting.assign(*truth, Role::truth);
    if (truth && !isCertain(*truth)) {
      casting.notes.push_back(Note{.code = "truth-guessed",
                                   .message = concat(quote(truth->name),
                                                     " was taken as the truth. If it is a method, "
                                                     "say so with the option methods or roles.")});
    }
  }
  while (Column* other = casting.firstOpen(isTruth)) casting.assign(*other, Role::annotation);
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
  for (Column* column : std::exchange(casting.open, {})) {
    const bool isMethod = takesAll || std::ranges::binary_search(sharing, column);
    casting.assign(*column, isMethod ? Role::method : Role::annotation);
  }
}

void castTruthFile(Casting& casting) {
  if (casting.open.size() > 1) castTruth(casting, true);
  const bool hasColumnToSpare = casting.open.size() > (casting.holder(Role::truth) ? 0U : 1U);
  if (hasColumnToSpare && !casting.holder(Role::id)) {
    Column* id =
        casting.firstOpen([](auto& c) { return Name(c.heading).ofId() == Likelihood::certain; });
    if (!id) id = casting.firstOpen([](auto& c) { return Sample(c).identifies(); });
    casting.assign(id ? *id : *casting.open.front(), Role::id);
  }
  const bool isLeft = !casting.holder(Role::truth) && casting.open.size() == 1;
  casting.assignRest(isLeft ? Role::truth : Role::ignored);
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
    castTruthFile(casting);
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

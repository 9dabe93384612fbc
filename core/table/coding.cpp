#include "core/table/coding.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

using Labels = std::vector<std::string>;

/// The truth as the number of a spelling for each sample, and the label of each spelling.
struct Truth {
  Vector codes;
  Labels labels;
};

bool areZeroOrOne(const Labels& values) {
  return std::ranges::all_of(values, [](auto& value) { return value == "0" || value == "1"; });
}

/// People type "Yes" and "yes" for one value, and "unknown" for none.
Labels tidied(Labels labels) {
  Dictionary seen;
  Labels firstSpelling;
  for (std::string& label : labels) {
    const std::string lower = lowerCase(label);
    if (seen.insert(lower)) firstSpelling.push_back(label);
    const bool unknown = isListed(lower, "unknown unlabelled unlabeled unk");
    label = unknown ? "" : firstSpelling[seen.find(lower)];
  }
  return labels;
}

/// False if the truth has more than two values and none was named positive.
bool codeAsBinary(Truth truth, const ReadOptions& options, Table& table) {
  truth.labels = tidied(std::move(truth.labels));
  const Labels values = sortedClasses(truth.labels);
  table.detected.truthValues = values;
  recode(truth.codes, placesAmong(values, truth.labels));
  Vector counts(values.size());
  for (const double code : truth.codes) {
    if (!std::isnan(code)) ++counts[static_cast<std::size_t>(code)];
  }
  const auto positive = choosePositive(values, counts, options.positive, table.notes);
  if (!positive) return false;
  if (!positive->empty()) table.detected.positive = positive;
  Vector meanings;
  for (const std::string& value : values) meanings.push_back(value == positive ? 1 : 0);
  recode(truth.codes, meanings);
  table.truth = std::move(truth.codes);
  return true;
}

void noteForeignTruth(const Labels& foreign, std::string_view outcome, Table& table) {
  if (foreign.empty()) return;
  table.notes.push_back(
      Note{.code = "unknown-class",
           .severity = Severity::warning,
           .message = concat("The truth has ", quoteList(foreign), ", which no method names. ",
                             outcome, " Check that both spell the classes alike.")});
}

Labels notAmong(const Labels& classes, const Labels& values) {
  const Vector places = placesAmong(classes, values);
  Labels foreign;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(places[i])) foreign.push_back(values[i]);
  }
  return foreign;
}

void codeAsClasses(Truth truth, const Labels& classes, Table& table) {
  table.detected.truthValues = sortedClasses(truth.labels);
  recode(truth.codes, placesAmong(classes, truth.labels));
  table.truth = std::move(truth.codes);
}

/// The truth of `method:class` columns names a class, or else counts the classes from 0.
void codeForNamedClasses(Truth truth, Table& table) {
  const Labels values = sortedClasses(truth.labels);
  const Labels foreign = notAmong(*table.classes, values);
  Labels places;
  while (places.size() < table.classes->size()) places.push_back(concat(places.size()));
  if (!values.empty() && foreign == values && notAmong(places, values).empty()) {
    table.notes.push_back(Note{.code = "truth-as-index",
                               .message = concat("The truth was read as counting the classes from "
                                                 "0, in the order ",
                                                 quoteList(*table.classes), ".")});
    return codeAsClasses(std::move(truth), places, table);
  }
  noteForeignTruth(foreign, "Those samples count as unknown.", table);
  codeAsClasses(std::move(truth), *table.classes, table);
}

/// pandas and R write a method's verdicts as True and False, often beside a truth of 1 and 0.
void numberBooleans(Labels& labels) {
  const auto isBoolean = [](const std::string& label) {
    return label.empty() || isListed(lowerCase(label), "true false 1 0");
  };
  if (!std::ranges::all_of(labels, isBoolean)) return;
  for (std::string& label : labels) {
    if (!label.empty()) label = isListed(lowerCase(label), "true 1") ? "1" : "0";
  }
}

void codeLabels(const Labels& labels, std::optional<Truth> truth, const ReadOptions& options,
                Table& table) {
  // A method that was left out may have been the only one to use a label.
  Labels used(labels.size());
  for (const Vector& column : table.columns) {
    for (const double code : column) {
      const std::size_t spelling = std::isnan(code) ? nowhere : static_cast<std::size_t>(code);
      if (spelling != nowhere && used[spelling].empty()) used[spelling] = labels[spelling];
    }
  }
  numberBooleans(used);
  Labels classes = sortedClasses(used);
  const bool binary = areZeroOrOne(classes);
  if (binary) classes = {"0", "1"};
  if (truth && !(binary && codeAsBinary(*truth, options, table))) {
    const Labels values = sortedClasses(truth->labels);
    const Labels foreign = notAmong(classes, values);
    noteForeignTruth(foreign, "That makes a class of its own.", table);
    classes.insert(classes.end(), foreign.begin(), foreign.end());
    classes = sortedClasses(std::move(classes));
    codeAsClasses(std::move(*truth), classes, table);
  }
  const Vector places = placesAmong(classes, used);
  for (Vector& column : table.columns) recode(column, places);
  table.classes = std::move(classes);
}

void setTruthAside(Annotation truth, const ReadOptions& options, Table& table) {
  const auto& values = table.detected.truthValues;
  const std::string message =
      concat("The truth in ", quote(truth.name), " is not two classes: it has ",
             values ? quoteList(*values) : "too many values",
             ". Set the option positive to the value that means positive, or, if the methods give "
             "classes too, the option cells to \"labels\".");
  const bool wasAskedFor =
      table.detected.truthFile ||
      std::ranges::count(options.roles, Role::truth, &Roles::value_type::second);
  if (wasAskedFor) fail("truth-not-binary", message);
  table.notes.push_back(Note{.code = "truth-set-aside",
                             .severity = Severity::warning,
                             .message = message + " It was kept as an annotation."});
  for (DetectedFile& file : table.detected.files) {
    for (DetectedColumn& column : file.columns) {
      if (column.role == Role::truth) column.role = Role::annotation;
    }
  }
  table.annotations.push_back(std::move(truth));
}

void nameAnnotationsApart(std::vector<Annotation>& annotations) {
  Labels names;
  for (const Annotation& annotation : annotations) names.push_back(annotation.name);
  makeUnique(names);
  for (std::size_t i = 0; i < names.size(); ++i) annotations[i].name = std::move(names[i]);
}

}  // namespace

void completeTable(Sheet sheet, const Spellings& spellings, const ReadOptions& options,
                   Table& table) {
  table.samples = sheet.samples;
  table.ids = std::move(sheet.ids);
  table.methods = std::move(sheet.methods);
  table.columns = std::move(sheet.columns);
  table.annotations = std::move(sheet.annotations);

  std::optional<Truth> truth;
  if (sheet.truth) {
    Spellings ofTruth;
    if (auto codes = ofTruth.encode(sheet.truth->cells))
      truth = {std::move(*codes), ofTruth.labels()};
  }
  if (table.detected.cells == Cells::labels) {
    codeLabels(spellings.labels(), std::move(truth), options, table);
  } else if (Labels classes = classesInNames(table.methods); !classes.empty()) {
    table.detected.multiclass = true;
    table.classes = std::move(classes);
    if (truth) codeForNamedClasses(std::move(*truth), table);
  } else if (truth) {
    codeAsBinary(std::move(*truth), options, table);
  }
  if (sheet.truth && !table.truth) setTruthAside(std::move(*sheet.truth), options, table);
  nameAnnotationsApart(table.annotations);
}

}  // namespace summa::table

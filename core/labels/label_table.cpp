#include "core/labels/label_table.hpp"

#include <cmath>

#include "core/common/rule_options.hpp"
#include "core/common/summary.hpp"

namespace summa {
namespace {

bool everyCell(const Columns& table, auto&& holds) {
  return std::all_of(table.columns.begin(), table.columns.end(), [&](const Vector& column) {
    return std::all_of(column.begin(), column.end(),
                       [&](double x) { return std::isnan(x) || holds(x); });
  });
}

bool isWhole(double x) { return x == std::floor(x) && std::abs(x) < 1e15; }

void requireFewClasses(std::size_t classes) {
  if (classes <= maxLabelClasses) return;
  fail("too-many-classes", "The table has more than ", maxLabelClasses,
       " different labels. If they are scores, cut them with the option threshold.");
}

/// Makes the distinct values the classes. Zeros alone, or ones alone, are of two classes.
void indexValues(LabelTable& table) {
  Vector values = holdsIndexes(table, 2) ? Vector{0, 1} : Vector{};
  const auto placeOf = [&](double x) { return std::lower_bound(values.begin(), values.end(), x); };
  for (const Vector& column : table.columns) {
    for (const double x : column) {
      const auto place = placeOf(x);
      if (std::isnan(x) || (place != values.end() && *place == x)) continue;
      values.insert(place, x + 0.0);
      requireFewClasses(values.size());
    }
  }
  for (Vector& column : table.columns) {
    for (double& x : column) x = std::isnan(x) ? gap : placeOf(x) - values.begin();
  }
  for (const double value : values) table.classes.push_back(concat(value));
}

/// The score that, with all its ties, brings the positives nearest to half.
double medianCut(const Vector& column, Direction direction) {
  const Ordering ordering(column, direction);
  double cut = 0, miss = ordering.size();
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    const double distance = std::abs(to - ordering.size() / 2.0);
    if (distance < miss) cut = column[ordering[from]];
    miss = std::min(miss, distance);
  });
  return cut;
}

double cutOf(const Vector& column, const Threshold& threshold, Direction direction) {
  if (threshold.rule == CutRule::given) return threshold.value;
  const Summary summary = summarise(column);
  const bool probabilities = summary.least >= 0 && summary.greatest <= 1;
  return threshold.rule == CutRule::automatic && probabilities ? 0.5 : medianCut(column, direction);
}

void cutScores(LabelTable& table, const CutOptions& options,
               const std::vector<Direction>& directions) {
  const auto thresholds =
      options.threshold.value_or(PerMethod<Threshold>{}).resolve(table.methods, "threshold");
  table.classes = {"0", "1"};
  table.thresholds.emplace();
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const double cut = cutOf(table.columns[i], thresholds[i], directions[i]);
    for (double& x : table.columns[i]) {
      if (!std::isnan(x)) x = directions[i] == Direction::higher ? x >= cut : x <= cut;
    }
    table.thresholds->push_back(cut);
  }
  if (options.threshold) return;
  table.notes.push_back({.code = "scores-cut",
                         .severity = Severity::warning,
                         .message = "The table holds scores, not labels. Each column was cut at "
                                    "0.5 if it lies within [0, 1], "
                                    "and otherwise at its median. The result depends on the cuts: "
                                    "set the option threshold."});
}

void takeClasses(LabelTable& table, std::vector<std::string> classes) {
  requireFewClasses(classes.size());
  if (!holdsIndexes(table, classes.size())) {
    fail("not-labels", "Each cell of a table with ", classes.size(),
         " classes must be a gap or the index of a class, from 0. ",
         "Columns of class probabilities are for pool or summaMulticlass.");
  }
  table.classes = std::move(classes);
}

}  // namespace

bool holdsIndexes(const Columns& table, std::size_t classes) {
  return everyCell(table, [&](double x) { return isWhole(x) && x >= 0 && x < classes; });
}

LabelTable toLabelTable(LabelColumns input, const CutOptions& options) {
  const auto directions = options.direction.resolve(input.methods, "direction");
  const auto missing = options.missing.resolve(input.methods, "missing");
  LabelTable table{{std::move(input.methods), std::move(input.columns)}};
  if (everyCell(table, [](double) { return false; }))
    fail("empty-input", "Every cell of the table is a gap.");

  // Cutting the indexes of the classes "0" and "1" is the same as cutting their values.
  const bool numbers = !input.classes || *input.classes == std::vector<std::string>{"0", "1"};
  requireOptionApplies(options.threshold.has_value(), numbers, "threshold",
                       "scores, and this table holds labels");
  if (options.threshold || (!input.classes && !everyCell(table, isWhole))) {
    cutScores(table, options, directions);
  } else if (input.classes) {
    takeClasses(table, std::move(*input.classes));
  } else {
    indexValues(table);
  }

  const bool binary = table.classes.size() == 2;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const bool backwards = directions[i] == Direction::lower && !table.thresholds;
    requireOptionApplies(backwards, binary, "direction", "scores or two classes");
    requireOptionApplies(missing[i] == Missing::last, binary, "missing", "scores or two classes");
    for (double& x : table.columns[i]) x = backwards ? 1 - x : x;
    if (missing[i] == Missing::last) fillGaps(table.columns[i], 0);
  }
  return table;
}

}  // namespace summa

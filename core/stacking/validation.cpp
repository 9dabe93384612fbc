#include "core/stacking/validation.hpp"

#include "core/common/maths.hpp"
#include "core/metrics/auc.hpp"
#include "core/stacking/stack_model.hpp"

namespace summa {
namespace {

using Examples = std::vector<Example>;

/// The examples that must share a fold, in random order.
std::vector<Examples> unitsOf(std::span<const Example> examples, const StackOptions& options) {
  std::vector<Examples> units;
  for (const Example& example : examples) {
    const std::size_t unit = options.groups ? (*options.groups)[example.sample] : units.size();
    if (unit >= units.size()) units.resize(unit + 1);
    units[unit].push_back(example);
  }
  std::erase_if(units, [](const Examples& unit) { return unit.empty(); });
  Random(options.seed).shuffle(units);
  return units;
}

void requireFoldsPossible(std::size_t units, const StackOptions& options) {
  const std::string have = counted(units, options.groups ? "labelled group" : "labelled sample");
  const auto [count, leaveOneOut] = options.folds;
  if (leaveOneOut && units > maxFolds) {
    fail("too-large", "Leave-one-out makes at most ", maxFolds, " fits, and there are ", have,
         ". With so many, 10 folds say as much.");
  }
  if (!leaveOneOut)
    requireOption(count >= 2 && count <= maxFolds, "folds", concat("from 2 to ", maxFolds), count);
  const std::size_t needed = leaveOneOut ? 2 : count;
  if (units < needed)
    fail("too-few-labels", "Cross-validation needs at least one for each of its ", needed,
         " folds, but has only ", have, ".");
}

double meanAuc(const Matrix& logProbabilities, std::span<const Example> examples) {
  const std::size_t classes = logProbabilities.columns();
  Vector aucs;
  for (std::size_t c = classes == 2; c < classes; ++c) {
    Vector scores, truth;
    for (const Example& example : examples) truth.push_back(example.label == c);
    if (const double members = sum(truth); members == 0 || members == truth.size()) continue;
    for (const Example& example : examples)
      scores.push_back(logOddsOf(logProbabilities.row(example.sample), c));
    aucs.push_back(auc(scores, truth));
  }
  return aucs.empty() ? gap : mean(aucs);
}

}  // namespace

Vector classSizes(std::span<const Example> examples, std::size_t classes) {
  Vector sizes(classes);
  for (const Example& example : examples) ++sizes[example.label];
  return sizes;
}

// The largest unit goes first, to the fold that has the least of its classes, or else the smallest.
std::vector<Examples> dealFolds(std::span<const Example> examples, std::size_t classes,
                                const StackOptions& options) {
  std::vector<Examples> units = unitsOf(examples, options);
  requireFoldsPossible(units.size(), options);
  if (options.folds.leaveOneOut) return units;

  const Vector members = classSizes(examples, classes);
  Vector sizes;
  for (const Examples& unit : units) sizes.push_back(unit.size());
  std::vector<Examples> folds(options.folds.count);
  Matrix dealt(folds.size(), classes);
  for (const std::size_t u : descendingOrder(sizes)) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t f = 0; f < folds.size(); ++f) {
      double load = 0;
      for (const Example& example : units[u])
        load += dealt(f, example.label) / square(members[example.label]);
      if (load < least || (load == least && folds[f].size() < folds[best].size())) best = f;
      least = std::min(least, load);
    }
    for (const Example& example : units[u]) {
      ++dealt(best, example.label);
      folds[best].push_back(example);
    }
  }
  return folds;
}

StackPerformance measure(const Matrix& logProbabilities, std::span<const Example> examples) {
  StackPerformance performance;
  for (const auto& [sample, label] : examples) {
    const auto row = logProbabilities.row(sample);
    const double best = *std::max_element(row.begin(), row.end());
    const auto isBest = [&](double entry) { return tiesWithBest(std::exp(entry - best), 1); };
    performance.logLoss -= row[label];
    if (isBest(row[label]))
      performance.accuracy += 1.0 / std::count_if(row.begin(), row.end(), isBest);
  }
  performance.logLoss /= examples.size();
  performance.accuracy /= examples.size();
  if (const double area = meanAuc(logProbabilities, examples); !std::isnan(area))
    performance.auc = area;
  return performance;
}

}  // namespace summa

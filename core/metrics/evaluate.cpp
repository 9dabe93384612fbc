#include "core/metrics/evaluate.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/metrics/truth.hpp"

namespace summa {
namespace {

/// The labelled samples at or above one score.
struct Cut {
  double score = 0;
  double positives = 0;
  double negatives = 0;

  double selected() const { return positives + negatives; }
};

/// A cut for each distinct score of a labelled sample, from the most positive down.
std::vector<Cut> cutsOf(const Vector& scores, const Vector& truth, const EvaluateOptions& options) {
  std::vector<Cut> cuts;
  Cut running;
  const auto count = [&](std::size_t k) {
    running.score = scores[k];
    running.positives += truth[k] == 1;
    running.negatives += truth[k] == 0;
  };
  const auto close = [&] {
    if (running.selected() > (cuts.empty() ? 0 : cuts.back().selected())) cuts.push_back(running);
  };
  const Ordering ordering(scores, options.direction);
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    for (std::size_t place = from; place < to; ++place) count(ordering[place]);
    close();
  });
  if (options.missing == Missing::last) {
    for (std::size_t k = 0; k < scores.size(); ++k) {
      if (std::isnan(scores[k])) count(k);
    }
    close();
  }
  return cuts;
}

double usualThreshold(const Vector& scores) {
  const auto all = [&](auto holds) {
    return std::all_of(scores.begin(), scores.end(),
                       [&](double s) { return std::isnan(s) || holds(s); });
  };
  const bool probabilities = all([](double s) { return s >= 0 && s <= 1; });
  const bool labels = all([](double s) { return s == -1 || s == 0 || s == 1; });
  return probabilities || labels ? 0.5 : 0;
}

void addCurves(Evaluation& result, const std::vector<Cut>& cuts, std::size_t maxPoints) {
  result.roc = {{0}, {0}};
  for (std::size_t point = 0, next = 0; next < cuts.size(); ++point) {
    const Cut& cut = cuts[next];
    result.roc.falsePositiveRate.push_back(cut.negatives / result.negatives);
    result.roc.truePositiveRate.push_back(cut.positives / result.positives);
    result.precisionRecall.selected.push_back(cut.selected());
    result.precisionRecall.precision.push_back(cut.positives / cut.selected());
    result.precisionRecall.recall.push_back(cut.positives / result.positives);
    // Cubic spacing keeps every point at the top of the list, where shortlists are made.
    const double progress = std::min(1.0, (point + 1.0) / (maxPoints - 1));
    next = std::max(next + 1, static_cast<std::size_t>(std::pow(progress, 3) * (cuts.size() - 1)));
  }
}

}  // namespace

Evaluation evaluate(const Vector& scores, const Vector& truth, const EvaluateOptions& options) {
  requireBinaryLabels(truth, scores.size(), "truth");
  requireOption(options.maxPoints >= 2, "maxPoints", "at least 2", options.maxPoints);
  const std::vector<Cut> cuts = cutsOf(scores, truth, options);
  const Cut all = cuts.empty() ? Cut{} : cuts.back();
  if (all.positives == 0 || all.negatives == 0) {
    fail("one-class", "An evaluation needs both classes, but the scored samples have ",
         counted(all.positives, "positive"), " and ", counted(all.negatives, "negative"), ".");
  }

  Evaluation result{.threshold = options.threshold.value_or(usualThreshold(scores)),
                    .positives = static_cast<std::size_t>(all.positives),
                    .negatives = static_cast<std::size_t>(all.negatives),
                    .prevalence = all.positives / all.selected()};
  const bool higher = options.direction == Direction::higher;
  Cut previous, called;
  for (const Cut& cut : cuts) {
    result.auc += (cut.negatives - previous.negatives) * (cut.positives + previous.positives) / 2;
    result.averagePrecision +=
        (cut.positives - previous.positives) * cut.positives / cut.selected();
    if (higher ? cut.score >= result.threshold : cut.score <= result.threshold) called = cut;
    previous = cut;
  }
  result.auc /= all.positives * all.negatives;
  result.averagePrecision /= all.positives;
  result.sensitivity = called.positives / all.positives;
  result.specificity = 1 - called.negatives / all.negatives;
  result.balancedAccuracy = (result.sensitivity + result.specificity) / 2;
  addCurves(result, cuts, options.maxPoints);
  return result;
}

}  // namespace summa

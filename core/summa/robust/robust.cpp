#include "core/summa/robust/robust.hpp"

#include <algorithm>
#include <cmath>

#include "core/summa/robust/known_labels.hpp"

namespace summa {
namespace {

bool hasLabels(const std::optional<Vector>& known) {
  return known && std::any_of(known->begin(), known->end(), [](double y) { return y >= 0; });
}

SoftLabels softLabelsOf(const Consensus& consensus, const Level& level) {
  SoftLabels labels{.values = consensus.scores, .slope = level.curve.slope};
  for (std::size_t k = 0; k < labels.values.size(); ++k) {
    labels.values[k] = consensus.voted[k] ? level.curve(labels.values[k]) : level.prevalence;
  }
  return labels;
}

/// Fewer methods make another score, whose curve is fitted to the soft labels of all of them.
Calibration recalibrate(const RankMatrix& ranks, const Vector& weights, const Vector& labels) {
  const std::vector<std::uint8_t> voted = votedSamples(ranks, weights);
  const Vector scores = selected(ensembleScores(ranks, weights), voted);
  const Vector targets = selected(labels, voted);
  const CurveBelief faintRidge{.intercept = 1e-6, .slope = 1e-3};
  const Curve curve =
      fitCurve(binScores(scores), {sum(targets), dot(targets, scores)}, faintRidge, {}).centre;
  return {curve.intercept, std::max(curve.slope, 0.0)};
}

}  // namespace

Estimate estimateRobustly(const Evidence& evidence, const Signal& signal,
                          const Diagnosis& diagnosis, const SummaOptions& options,
                          bool withIntervals) {
  const Consensus consensus(evidence, signal);
  Level level = inferLevel(evidence, signal, diagnosis, consensus, options.prevalence);
  std::optional<LabelFit> labelFit;
  if (hasLabels(options.known)) {
    labelFit.emplace(*options.known, consensus, diagnosis, level, options.prevalence.has_value());
    level = labelFit->level();
  }
  const SoftLabels labels = labelFit ? labelFit->softLabels() : softLabelsOf(consensus, level);

  Estimate estimate{
      .auc = softAucs(evidence, signal, consensus, labels),
      .weights = consensus.weights,
      .prevalence = level.prevalence,
      .calibration = {level.curve.intercept, std::abs(level.curve.slope) / consensus.spread},
      .convergence = signal.fit.convergence};
  noteIfUnsettled(estimate.convergence, "The fit of the loadings", estimate.notes);
  for (std::size_t i = 0; i < estimate.weights.size(); ++i) {
    if (level.curve.slope < 0) estimate.weights[i] *= -1;
    estimate.loadings.push_back(signal.fit.sharp[i] * signal.spreads[i] * evidence.ranks.samples);
  }
  if (options.top && *options.top < estimate.weights.size()) {
    keepTop(estimate.weights, bestFirst(estimate.auc, Estimator::robust), *options.top);
    estimate.calibration = recalibrate(evidence.ranks, estimate.weights, labels.values);
  }
  if (labelFit) estimate.known = labelFit->summary();
  if (labelFit && withIntervals) {
    estimate.intervals = labelFit->draw(evidence, signal, estimate.auc, options.seed)
                             .intervals(estimate.auc, estimate.prevalence);
  }
  return estimate;
}

}  // namespace summa

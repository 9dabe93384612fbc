#include "core/summa/robust/consensus.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

/// The means of y and of y·(1 − y), over the samples that one method ranked.
struct LabelMeans {
  double share = 0;
  double doubt = 0;
};

LabelMeans meansOver(const RankColumn& column, const Vector& labels) {
  double total = 0, doubt = 0;
  for (std::size_t k = 0; k < labels.size(); ++k) {
    const double label = column.has(k) * labels[k];
    total += label;
    doubt += label * (1 - label);
  }
  return {total / column.ranked, doubt / column.ranked};
}

/// Squeezes the AUCs nearest to 0 and 1 until all are `margin` inside, which keeps their order.
void squeezeIntoRange(Vector& aucs, double margin) {
  constexpr double knee = 0.45;
  double farthest = 0;
  for (const double auc : aucs) farthest = std::max(farthest, std::abs(auc - 0.5));
  const double limit = 0.5 - margin;
  if (farthest <= limit) return;
  for (double& auc : aucs) {
    const double beyond = std::abs(auc - 0.5) - knee;
    if (beyond <= 0) continue;
    const double distance = knee + (limit - knee) * (beyond / (farthest - knee));
    auc = std::clamp(0.5 + std::copysign(distance, auc - 0.5), 0.0, 1.0);
  }
}

}  // namespace

Vector selected(std::span<const double> values, const std::vector<std::uint8_t>& marks) {
  Vector chosen;
  chosen.reserve(values.size());
  for (std::size_t k = 0; k < values.size(); ++k) {
    if (marks[k]) chosen.push_back(values[k]);
  }
  return chosen;
}

Consensus::Consensus(const Evidence& evidence, const Signal& signal) : weights(signal.weights) {
  const std::size_t methods = weights.size();
  for (std::size_t i = 0; i < methods; ++i) {
    if (signal.spreads[i] > 0) weights[i] /= signal.spreads[i];
  }
  const double length = normalise(weights);
  voted = votedSamples(evidence.ranks, weights);
  scores = ensembleScores(evidence.ranks, weights);
  const double count = std::max<double>(std::count(voted.begin(), voted.end(), 1), 1);
  spread = std::max(std::sqrt(dot(scores, scores) / count), 1e-9);
  for (double& score : scores) score /= spread;
  histogram = binScores(selected(scores, voted));

  const Matrix& overlap = evidence.covariance.overlap;
  const double unit = length > 0 ? 1 / (length * spread) : 0;
  double allNoise = 0;
  for (std::size_t i = 0; i < methods; ++i) {
    double withMethod = 0, withSignal = 0;
    for (std::size_t j = 0; j < methods; ++j) {
      withMethod += signal.weights[j] * signal.correlations(i, j) * overlap(i, j);
      withSignal += signal.weights[j] * signal.loadings[j] * overlap(i, j);
    }
    const double scale = unit / std::max(overlap(i, i), 1.0);
    agreement.push_back(scale * withMethod);
    ownVote.push_back(scale * (withMethod - signal.loadings[i] * withSignal));
    const double say = unit * signal.weights[i] * overlap(i, i) / count;
    loading += say * signal.loadings[i];
    allNoise += say * ownVote[i];
  }
  loading = std::clamp(loading, 0.01, 0.999);
  // Under ideal weights, each method's noise enters the scores in proportion to its loading.
  for (std::size_t i = 0; i < methods; ++i) ownVote[i] -= signal.loadings[i] * allNoise / loading;
}

Vector softAucs(const Evidence& evidence, const Signal& signal, const Consensus& consensus,
                const SoftLabels& labels) {
  const RankMatrix& ranks = evidence.ranks;
  const double samples = ranks.samples;
  Vector values = labels.values;
  for (std::size_t k = 0; k < labels.surprises.size(); ++k) values[k] += labels.surprises[k];
  const Vector projections = projectOnColumns(ranks, values);
  const double surpriseWithScores = dot(labels.surprises, consensus.scores) / samples;

  Vector aucs(ranks.methods(), 0.5);
  std::optional<LabelMeans> overAll;
  bool measured = true;
  for (std::size_t i = 0; i < aucs.size(); ++i) {
    const RankColumn& column = ranks.columns[i];
    if (signal.spreads[i] == 0) continue;
    if (column.complete() && !overAll) overAll = meansOver(column, labels.values);
    const auto [share, doubt] = column.complete() ? *overAll : meansOver(column, labels.values);
    if (share <= 0 || share >= 1) continue;
    measured &= doubt == 0;
    // By Stein's lemma, noise in the scores reaches the labels through the curve's mean slope.
    const double counted = labels.reliance * labels.slope * doubt * consensus.ownVote[i] +
                           surpriseWithScores * consensus.agreement[i];
    const double covariance =
        -projections[i] / (samples * column.ranked) - counted * signal.spreads[i];
    aucs[i] += covariance / (share * (1 - share));
  }
  squeezeIntoRange(aucs, measured ? 0 : 0.001);
  return aucs;
}

}  // namespace summa

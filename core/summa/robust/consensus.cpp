#include "core/summa/robust/consensus.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

double meanOverRanked(const RankColumn& column, const Vector& values) {
  double total = 0;
  for (std::size_t k = 0; k < values.size(); ++k) total += column.has(k) * values[k];
  return total / column.ranked;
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
  agreement.resize(methods);
  for (std::size_t i = 0; i < methods; ++i) {
    loading += unit * signal.weights[i] * signal.loadings[i] * overlap(i, i) / count;
    for (std::size_t j = 0; j < methods; ++j) {
      agreement[i] += signal.weights[j] * signal.correlations(i, j) * overlap(i, j);
    }
    agreement[i] *= unit / std::max(overlap(i, i), 1.0);
  }
  loading = std::clamp(loading, 0.01, 0.999);
}

Vector softAucs(const Evidence& evidence, const Signal& signal, const Consensus& consensus,
                const SoftLabels& labels) {
  const RankMatrix& ranks = evidence.ranks;
  const double samples = ranks.samples;
  Vector values = labels.values;
  for (std::size_t k = 0; k < labels.surprises.size(); ++k) values[k] += labels.surprises[k];
  const Vector projections = projectOnColumns(ranks, values);
  const double overallShare = mean(labels.values);
  const double withScores = dot(labels.values, consensus.scores) / sum(consensus.histogram.counts);
  const double surpriseWithScores = dot(labels.surprises, consensus.scores) / samples;

  Vector aucs(ranks.methods(), 0.5);
  for (std::size_t i = 0; i < aucs.size(); ++i) {
    const RankColumn& column = ranks.columns[i];
    if (signal.spreads[i] == 0) continue;
    const double share = column.complete() ? overallShare : meanOverRanked(column, labels.values);
    if (share <= 0 || share >= 1) continue;
    // A method agrees with the consensus partly because it and its near-copies are in it. Its
    // loading is free of that, so the linear part of the agreement is exchanged for the loading's.
    const double ownVote = consensus.agreement[i] - signal.loadings[i] / consensus.loading;
    const double counted =
        labels.reliance * withScores * ownVote + surpriseWithScores * consensus.agreement[i];
    const double covariance =
        -projections[i] / (samples * column.ranked) - counted * signal.spreads[i];
    aucs[i] += covariance / (share * (1 - share));
  }
  squeezeIntoRange(aucs, 0.002 * labels.reliance);
  return aucs;
}

}  // namespace summa

#include "core/summa/result.hpp"

#include <cmath>

#include "core/summa/robust/robust.hpp"

namespace summa {
namespace {

/// Spreads the entries of the evidence's methods over all input columns.
struct Scatter {
  const std::vector<std::size_t>& inputColumn;
  std::size_t methods;

  template <class T>
  std::vector<T> operator()(const std::vector<T>& values, const T& otherwise) const {
    std::vector<T> all(methods, otherwise);
    for (std::size_t i = 0; i < values.size(); ++i) all[inputColumn[i]] = values[i];
    return all;
  }
};

void describePairs(SummaResult& result, const Findings& findings,
                   const std::vector<std::size_t>& inputColumn) {
  const Covariance& shared = findings.evidence.covariance;
  const Vector& loadings = findings.estimate.loadings;
  result.correlations = result.residuals = Matrix(result.methods.size(), result.methods.size());
  for (std::size_t i = 0; i < inputColumn.size(); ++i) {
    for (std::size_t j = 0; j < inputColumn.size(); ++j) {
      result.correlations(inputColumn[i], inputColumn[j]) = findings.signal.correlations(i, j);
      if (i == j || shared.overlap(i, j) == 0) continue;
      result.residuals(inputColumn[i], inputColumn[j]) =
          (shared.values(i, j) - loadings[i] * loadings[j]) /
          std::sqrt(shared.values(i, i) * shared.values(j, j));
    }
  }
}

void describeMethods(SummaResult& result, const Findings& findings, const Scatter& scatter) {
  const Estimate& estimate = findings.estimate;
  result.auc = scatter(estimate.auc, 0.5);
  result.weights = scatter(estimate.weights, 0.0);
  for (double& weight : result.weights) weight += 0.0;  // never −0, which JSON loses
  result.prevalence = estimate.prevalence;
  result.dependence = describeDependence(findings);
  result.dependence.redundancy = scatter(result.dependence.redundancy, 1.0);
  result.intervals = estimate.intervals;
  if (auto& intervals = result.intervals) {
    intervals->auc = scatter(intervals->auc, Interval{0.5, 0.5});
    intervals->best = scatter(intervals->best, 0.0);
  }

  SummaModel& model = result.model;
  model.methods = result.methods;
  model.weights = result.weights;
  model.prevalence = estimate.prevalence;
  model.calibration = estimate.calibration;
  model.decision = *findings.options.decision;
}

void describeSamples(SummaResult& result, const Findings& findings) {
  const RankMatrix& ranks = findings.evidence.ranks;
  const Vector& weights = findings.estimate.weights;
  Prediction prediction =
      decide(result.model, ensembleScores(ranks, weights), votedSamples(ranks, weights));
  result.scores = std::move(prediction.scores);
  result.probabilities = std::move(prediction.probabilities);
  result.labels = std::move(prediction.labels);
  result.ranks = midranks(result.scores);
  if (!findings.options.known) return;
  for (std::size_t k = 0; k < ranks.samples; ++k) {
    const double label = (*findings.options.known)[k];
    if (std::isnan(label)) continue;
    result.probabilities[k] = label;
    result.labels[k] = label == 1;
  }
}

}  // namespace

void describe(SummaResult& result, const Findings& findings,
              const std::vector<std::size_t>& inputColumn) {
  const Estimate& estimate = findings.estimate;
  describeMethods(result, findings, {inputColumn, result.methods.size()});
  describePairs(result, findings, inputColumn);
  describeSamples(result, findings);
  result.trust = adviseOn(findings);
  result.known = estimate.known;
  result.convergence = estimate.convergence;
  result.spectral = estimate.spectral;
  if (findings.options.estimator == Estimator::robust) result.estimatorVersion = robustVersion;
  for (const Notes& notes : {estimate.notes, noteFindings(findings, result.dependence)}) {
    result.notes.insert(result.notes.end(), notes.begin(), notes.end());
  }
}

}  // namespace summa

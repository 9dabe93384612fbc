#include "core/experiments/trace.hpp"

#include <algorithm>
#include <cmath>

#include "core/summa/fitter.hpp"
#include "core/summa/rank_one.hpp"

namespace summa {
namespace {

TraceStep describeStep(const Matrix& filled, const Eigenpair& pair, const Matrix& original,
                       double aucScale) {
  TraceStep step{.weights = pair.vector};
  orientByMajority(step.weights);
  for (std::size_t i = 0; i < filled.rows(); ++i) {
    step.diagonal.push_back(original(i, i) > 0 ? filled(i, i) / original(i, i) : 0);
    step.auc.push_back(0.5 + step.weights[i] * std::sqrt(std::max(pair.value, 0.0)) * aucScale);
  }
  return step;
}

}  // namespace

SummaTrace traceSumma(const Columns& table, const TraceOptions& options) {
  requireOption(options.steps > 0, "steps", "at least 1", options.steps);
  SummaOptions asInPaper;
  asInPaper.estimator = Estimator::paper;
  asInPaper.prevalence = options.prevalence;
  const SummaResult fit = fitSumma(table, asInPaper);
  SummaTrace trace{.skew = fit.spectral.value_or(Spectral{}).skew(), .prevalence = fit.prevalence};

  // AUC_i = ½ + v_i·√(λ/(ρ(1 − ρ)))/N.
  const double aucScale = 1 / (std::sqrt(fit.prevalence * (1 - fit.prevalence)) * table.samples());
  const Covariance shared = covariance(rankAll(table));
  fitRankOne(shared, [&](const Matrix& filled, const Eigenpair& pair) {
    if (trace.steps.size() < options.steps) {
      trace.steps.push_back(describeStep(filled, pair, shared.values, aucScale));
    }
  });
  return trace;
}

}  // namespace summa

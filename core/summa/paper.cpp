#include "core/summa/paper.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/ranks/moments.hpp"
#include "core/summa/rank_one.hpp"
#include "core/summa/sdp.hpp"
#include "core/summa/tensor.hpp"

namespace summa {
namespace {

void requireSdpApplies(const Evidence& evidence) {
  const std::size_t methods = evidence.methods.size();
  if (methods > maxSdpMethods) {
    fail("too-many-methods", "The semidefinite program takes at most ", maxSdpMethods,
         " methods, and there are ", methods, ". Use solver: \"iterative\".");
  }
  for (std::size_t i = 0; i < methods; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (evidence.covariance.overlap(i, j) > 0) continue;
      fail("no-overlap", "The semidefinite program needs every covariance, but ",
           quote(evidence.methods[j]), " and ", quote(evidence.methods[i]),
           " scored no sample in common. Use solver: \"iterative\".");
    }
  }
}

RankOne solveBySdp(const Evidence& evidence, Estimate& estimate) {
  requireSdpApplies(evidence);
  SdpSolution solution = solveSdp(evidence.covariance.values);
  estimate.spectral->dualityGap = solution.dualityGap;
  for (std::size_t i = 0; i < evidence.methods.size(); ++i) {
    // Condition (14), v_i² < Σ_{j≠i} v_j², for a unit vector.
    if (square(solution.rankOne.direction[i]) < 0.5 - 1e-9) continue;
    estimate.notes.push_back(
        {.code = "dominant-method",
         .severity = Severity::warning,
         .message = concat(
             quote(evidence.methods[i]),
             " outweighs all other methods together, so the semidefinite program may not recover "
             "the true weights and tends to underrate it. Compare with solver: \"iterative\"."),
         .method = evidence.methods[i]});
  }
  return std::move(solution.rankOne);
}

double thirdMomentScale(const RankMatrix& ranks, const Vector& v, const SummaOptions& options,
                        Notes& notes) {
  const MomentTerms terms(ranks, v);
  if (terms.totalWeight(3) < 1e-12) {
    if (!options.prevalence) {
      notes.push_back(
          {.code = "prevalence-unknown",
           .severity = Severity::warning,
           .message =
               "No sample was scored by three informative methods, so the prevalence cannot be "
               "inferred and is taken as 0.5. Give it if you know it."});
    }
    return 0;
  }
  if (options.tensorSolver == TensorSolver::projection) return terms.scale(3);
  const RankOne fit = fitRankOneTensor(ranks, v);
  noteIfUnsettled(fit.convergence, "Algorithm 2", notes);
  return fit.scale;
}

void noteImpossibleAucs(const Evidence& evidence, Estimate& estimate) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < estimate.auc.size(); ++i) {
    if (estimate.auc[i] < 0 || estimate.auc[i] > 1) names.push_back(evidence.methods[i]);
  }
  if (names.empty()) return;
  estimate.notes.push_back(
      {.code = "auc-out-of-range",
       .severity = Severity::warning,
       .message = concat(
           "The inferred AUC is outside [0, 1] for ", quoteList(names),
           ". The methods probably share more than the class, which inflates every AUC, or the "
           "prevalence is off. The values are as the paper computes them: use their order, not "
           "their level.")});
}

}  // namespace

Estimate estimateAsInPaper(const Evidence& evidence, const SummaOptions& options) {
  Estimate estimate{.spectral = Spectral{}};
  const bool sdp = options.solver == Solver::sdp;
  RankOne fit = sdp ? solveBySdp(evidence, estimate) : fitRankOne(evidence.covariance);
  noteIfUnsettled(fit.convergence, sdp ? "The semidefinite program" : "Algorithm 1",
                  estimate.notes);
  const Vector& v = fit.direction;

  estimate.spectral->lambdaC = fit.scale;
  estimate.spectral->lambdaT = thirdMomentScale(evidence.ranks, v, options, estimate.notes);
  const double rho = options.prevalence.value_or(estimate.spectral->prevalence());

  // λc = ρ(1 − ρ)·‖Δ‖², and Δ_i = N·(AUC_i − ½).
  const double samples = evidence.ranks.samples;
  const double deltaLength = std::sqrt(fit.scale / (rho * (1 - rho)));
  for (const double entry : v) {
    estimate.auc.push_back(0.5 + entry * deltaLength / samples);
    estimate.loadings.push_back(entry * std::sqrt(fit.scale));
  }
  noteImpossibleAucs(evidence, estimate);

  estimate.weights = v;
  const double kept = options.top ? keepTop(estimate.weights,
                                            bestFirst(estimate.auc, Estimator::paper), *options.top)
                                  : 1;
  estimate.prevalence = rho;
  // The sum of Lemma 6's terms, −12·Δ_i·c_ki/(N² − 1), is a multiple of the score.
  estimate.calibration = {logit(rho), 12 * kept * deltaLength * samples / (square(samples) - 1)};
  estimate.convergence = std::move(fit.convergence);
  return estimate;
}

}  // namespace summa

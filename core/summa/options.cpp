#include "core/summa/options.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

Estimator chooseEstimator(const SummaOptions& options) {
  const bool sdp = options.solver == Solver::sdp;
  const bool paperSolver = sdp || options.tensorSolver == TensorSolver::iterative;
  if (paperSolver && options.estimator == Estimator::robust) {
    fail("invalid-option", "The option ", sdp ? "solver" : "tensorSolver",
         " chooses a step of the paper's estimator. Leave it out, or use estimator: \"paper\".");
  }
  return options.estimator.value_or(paperSolver ? Estimator::paper : Estimator::robust);
}

void checkKnown(const Vector& known, Estimator estimator, std::size_t samples) {
  if (estimator == Estimator::paper) {
    fail("invalid-option",
         "The option known needs the robust estimator: the paper's takes no labels.");
  }
  requireOption(known.size() == samples, "known",
                concat("a list with an entry for each of the ", counted(samples, "sample")),
                concat("a list of ", known.size()));
  for (const double label : known) {
    requireOption(label == 0 || label == 1 || std::isnan(label), "known", "made of 1, 0 and NaN",
                  label);
  }
  if (std::all_of(known.begin(), known.end(), [&](double label) { return label == known[0]; })) {
    fail("invalid-option",
         "The option known gives every sample the same label, which leaves nothing "
         "to tell apart. Use NaN for the samples whose class is not known.");
  }
}

void checkGroups(const std::vector<std::int32_t>& groups, std::size_t samples) {
  requireOption(groups.size() == samples, "groups",
                concat("a list with a key for each of the ", counted(samples, "sample")),
                concat("a list of ", groups.size()));
  bool several = false;
  for (const std::int32_t group : groups) {
    requireOption(group >= 0 && static_cast<std::size_t>(group) < samples, "groups",
                  "numbered from 0, below the count of samples", group);
    several |= group != groups[0];
  }
  requireOption(several, "groups", "at least two groups", "one");
}

}  // namespace

SummaOptions resolve(SummaOptions options, const Ranker& ranker, std::size_t samples) {
  const Estimator estimator = chooseEstimator(options);
  if (options.prevalence) {
    requireOption(*options.prevalence > 0 && *options.prevalence < 1, "prevalence",
                  "strictly between 0 and 1", *options.prevalence);
  }
  if (options.top) requireOption(*options.top > 0, "top", "at least 1", *options.top);
  requireOption(options.bootstrap <= mostResamples, "bootstrap", concat("at most ", mostResamples),
                options.bootstrap);
  if (options.known) checkKnown(*options.known, estimator, samples);
  if (options.groups) checkGroups(*options.groups, samples);

  options.estimator = estimator;
  options.direction = {.byPosition = ranker.directions()};
  options.missing = {.byPosition = ranker.missing()};
  options.decision = options.decision.value_or(estimator == Estimator::paper ? Decision::likelihood
                                                                             : Decision::posterior);
  return options;
}

}  // namespace summa

#include "core/simulation/simulate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"

namespace summa {
namespace {

void validate(const SimulateOptions& options) {
  requireOption(options.samples >= 2, "samples", "at least 2", options.samples);
  requireOption(options.prevalence > 0 && options.prevalence < 1, "prevalence",
                "strictly between 0 and 1", options.prevalence);
  const std::size_t methods = options.aucs ? options.aucs->size() : options.methods;
  requireOption(methods > 0, options.aucs ? "aucs" : "methods", "one method or more", "none");
  requireWithinCellLimit(options.samples, methods);
  for (const double auc :
       options.aucs.value_or(Vector(options.aucRange.begin(), options.aucRange.end()))) {
    requireOption(auc > 0 && auc < 1, options.aucs ? "aucs" : "aucRange",
                  "strictly between 0 and 1", auc);
  }
}

Vector drawAucs(const SimulateOptions& options, Random& random) {
  const auto [low, high] = options.aucRange;
  Vector aucs(options.methods);
  for (double& auc : aucs) auc = low + (high - low) * random.uniform();
  return aucs;
}

/// The count of positives is exact, and each class has a sample.
Vector drawTruth(const SimulateOptions& options, Random& random) {
  const double positives =
      std::clamp(std::round(options.prevalence * options.samples), 1.0, options.samples - 1.0);
  Vector truth(options.samples);
  std::fill_n(truth.begin(), static_cast<std::size_t>(positives), 1);
  random.shuffle(truth);
  return truth;
}

}  // namespace

Simulation simulate(const SimulateOptions& options) {
  validate(options);
  Random random(options.seed);
  Simulation result;
  result.aucs = options.aucs ? *options.aucs : drawAucs(options, random);
  result.truth = drawTruth(options, random);
  for (const double auc : result.aucs) {
    const double separation = std::numbers::sqrt2 * normalQuantile(auc);
    Vector& scores = result.columns.emplace_back(result.truth);
    for (double& score : scores) score = separation * score + random.normal();
    result.methods.push_back(concat("m", result.columns.size()));
  }
  return result;
}

}  // namespace summa

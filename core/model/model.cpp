#include "core/model/model.hpp"

#include <cmath>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"

namespace summa {
namespace {

void validate(const SummaModel& model) {
  const std::size_t methods = model.methods.size();
  requireIntact(model.weights.size() == methods && model.scales.size() == methods,
                "it lacks a weight and a scale for each method");
  requireIntact(std::abs(dot(model.weights, model.weights) - 1) < 1e-6,
                "its weights do not have unit length");
  requireIntact(model.prevalence >= 0 && model.prevalence <= 1,
                "its prevalence is not between 0 and 1");
  requireIntact(std::isfinite(model.calibration.intercept + model.calibration.slope),
                "its calibration is not finite");
  for (std::size_t i = 0; i < methods; ++i) {
    requireIntact(model.scales[i].valid(), "the quantiles of " + quote(model.methods[i]) +
                                               " are incomplete or out of order");
  }
}

}  // namespace

Prediction decide(const SummaModel& model, Vector scores, const std::vector<std::uint8_t>& voted) {
  const std::size_t samples = scores.size();
  Prediction result{std::move(scores), Vector(samples, model.prevalence),
                    std::vector<std::int32_t>(samples, -1)};
  for (std::size_t k = 0; k < samples; ++k) {
    if (!voted[k]) continue;
    const double logOdds = model.calibration.intercept + model.calibration.slope * result.scores[k];
    result.probabilities[k] = logistic(logOdds);
    result.labels[k] = (model.decision == Decision::likelihood ? result.scores[k] : logOdds) >= 0;
  }
  return result;
}

void requireIntact(bool holds, std::string_view fault) {
  if (!holds) fail("invalid-model", "The model is damaged: ", fault, ".");
}

void requireColumnForEach(std::span<const std::string> methods, std::size_t columns) {
  if (columns == methods.size()) return;
  fail("missing-column", "The model has ", counted(methods.size(), "method"), " but the input has ",
       counted(columns, "column"), ". The methods are ", quoteList(methods), ".");
}

Prediction predict(const SummaModel& model, const std::vector<Vector>& columns,
                   const PredictOptions& options) {
  validate(model);
  requireColumnForEach(model.methods, columns.size());
  const std::size_t samples = columns.front().size();
  Vector scores(samples);
  std::vector<std::uint8_t> voted(samples);
  std::vector<Vector> contributions;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const RankScale& scale = model.scales[i];
    Vector terms(samples);
    for (std::size_t k = 0; k < samples && model.weights[i] != 0; ++k) {
      terms[k] = model.weights[i] * scale.place(columns[i][k]);
      scores[k] += terms[k];
      voted[k] |= scale.missing == Missing::last || !std::isnan(columns[i][k]);
    }
    if (options.contributions) contributions.push_back(std::move(terms));
  }
  Prediction result = decide(model, std::move(scores), voted);
  if (options.contributions) result.contributions = std::move(contributions);
  return result;
}

}  // namespace summa

#include "core/summa/fitter.hpp"

#include <cmath>

#include "core/common/limits.hpp"
#include "core/summa/paper.hpp"
#include "core/summa/screening.hpp"

namespace summa {
namespace {

constexpr double rankingShare = 0.6;

SummaOptions resolve(SummaOptions options, const Ranker& ranker) {
  if (options.prevalence) {
    requireOption(*options.prevalence > 0 && *options.prevalence < 1, "prevalence",
                  "strictly between 0 and 1", *options.prevalence);
  }
  if (options.top) requireOption(*options.top > 0, "top", "at least 1", *options.top);
  options.direction = {.byPosition = ranker.directions()};
  options.missing = {.byPosition = ranker.missing()};
  options.decision = options.decision.value_or(Decision::likelihood);
  return options;
}

void requireEnoughMethods(std::size_t usable, std::size_t all) {
  if (usable >= fewestMethods) return;
  fail("too-few-methods", "SUMMA needs at least ", fewestMethods,
       " usable methods, and this table has ", usable,
       usable < all ? " (constant and empty columns do not count)" : "",
       ". With fewer, agreement cannot show which is better: combine them by mean rank instead.");
}

}  // namespace

SummaFitter::SummaFitter(std::vector<std::string> methods, std::size_t samples,
                         SummaOptions options)
    : ranker_(options, methods) {
  result_.options = resolve(std::move(options), ranker_);
  requireWithinCellLimit(samples, methods.size());
  requireWithinSpectralLimit(methods.size());
  requireEnoughMethods(methods.size(), methods.size());
  if (samples < fewestSamples) {
    fail("too-few-samples", "SUMMA needs at least ", fewestSamples,
         " samples, and many more to do well, but this table has ", samples,
         ". Each row should be a sample and each column a method.");
  }
  result_.methods = std::move(methods);
  result_.coverage.samples.resize(samples);
  evidence_.ranks.samples = samples;
}

double SummaFitter::addColumn(const Vector& scores) {
  const std::size_t i = result_.model.scales.size();
  const std::string& method = result_.methods.at(i);
  const std::size_t samples = evidence_.ranks.samples;
  if (scores.size() != samples) {
    fail("ragged-rows", quote(method), " has ", counted(scores.size(), "cell"), " for ",
         counted(samples, "sample"), ".");
  }
  const Ordering ordering = ranker_.order(i, scores);
  const std::size_t scored = ordering.size();
  result_.model.scales.push_back(
      rankScale(scores, ordering, ranker_.directions()[i], ranker_.missing()[i]));
  result_.coverage.methods.push_back(static_cast<double>(scored) / samples);
  if (scored < samples) countGaps(scores);
  if (scored > 0 && (std::isinf(scores[ordering[0]]) || std::isinf(scores[ordering[scored - 1]]))) {
    unbounded_.push_back(method);
  }

  if (RankColumn column = ranker_.rank(i, ordering, samples); column.varies) {
    evidence_.ranks.columns.push_back(std::move(column));
    evidence_.methods.push_back(method);
    inputColumn_.push_back(i);
  } else {
    result_.notes.push_back(unusableMethodNote(method, scored == 0));
  }
  return rankingShare * (i + 1) / result_.methods.size();
}

/// Until the fit is finished, a sample's coverage holds its count of gaps.
void SummaFitter::countGaps(const Vector& scores) {
  for (std::size_t k = 0; k < scores.size(); ++k)
    result_.coverage.samples[k] += std::isnan(scores[k]);
}

double SummaFitter::step() {
  if (stage_ == Stage::covariance) {
    measureCovariance();
    stage_ = Stage::estimate;
    return (1 + rankingShare) / 2;
  }
  if (stage_ == Stage::estimate) estimate_ = estimateAsInPaper(evidence_, result_.options);
  stage_ = Stage::done;
  return 1;
}

void SummaFitter::measureCovariance() {
  requireEnoughMethods(evidence_.methods.size(), result_.methods.size());
  if (!unbounded_.empty()) {
    result_.notes.push_back(
        {.code = "infinite-scores",
         .message = concat(
             "Infinite scores in ", quoteList(unbounded_),
             " are ranked beyond all finite ones. If they stand for failures, make them gaps.")});
  }
  evidence_.covariance = covariance(evidence_.ranks);
  screen(evidence_, result_.notes);
}

SummaResult SummaFitter::finish() {
  describeMethods();
  describeSamples();
  result_.convergence = std::move(estimate_.convergence);
  result_.spectral = estimate_.spectral;
  result_.notes.insert(result_.notes.end(), estimate_.notes.begin(), estimate_.notes.end());
  return std::move(result_);
}

void SummaFitter::describeMethods() {
  const std::size_t methods = result_.methods.size();
  const Covariance& shared = evidence_.covariance;
  const Matrix correlations = shared.correlations();
  result_.auc.assign(methods, 0.5);
  result_.weights.assign(methods, 0);
  result_.correlations = result_.residuals = Matrix(methods, methods);
  for (std::size_t i = 0; i < inputColumn_.size(); ++i) {
    result_.auc[inputColumn_[i]] = estimate_.auc[i];
    result_.weights[inputColumn_[i]] = estimate_.weights[i] + 0.0;  // never −0, which JSON loses
    for (std::size_t j = 0; j < inputColumn_.size(); ++j) {
      result_.correlations(inputColumn_[i], inputColumn_[j]) = correlations(i, j);
      if (i == j || shared.overlap(i, j) == 0) continue;
      result_.residuals(inputColumn_[i], inputColumn_[j]) =
          (shared.values(i, j) - estimate_.loadings[i] * estimate_.loadings[j]) /
          std::sqrt(shared.values(i, i) * shared.values(j, j));
    }
  }
  result_.prevalence = estimate_.prevalence;

  SummaModel& model = result_.model;
  model.methods = result_.methods;
  model.weights = result_.weights;
  model.prevalence = estimate_.prevalence;
  model.calibration = estimate_.calibration;
  model.decision = *result_.options.decision;
}

void SummaFitter::describeSamples() {
  const RankMatrix& ranks = evidence_.ranks;
  std::vector<std::uint8_t> voted(ranks.samples);
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    if (estimate_.weights[i] == 0) continue;
    for (std::size_t k = 0; k < ranks.samples; ++k) voted[k] |= ranks.columns[i].has(k);
    if (ranks.columns[i].complete()) break;
  }
  Prediction prediction = decide(result_.model, ensembleScores(ranks, estimate_.weights), voted);
  result_.scores = std::move(prediction.scores);
  result_.probabilities = std::move(prediction.probabilities);
  result_.labels = std::move(prediction.labels);
  result_.ranks = midranks(result_.scores);
  for (double& gaps : result_.coverage.samples) gaps = 1 - gaps / result_.methods.size();
}

SummaResult fitSumma(const Columns& table, const SummaOptions& options) {
  SummaFitter fitter(table.methods, table.samples(), options);
  for (const Vector& column : table.columns) fitter.addColumn(column);
  while (fitter.step() < 1) {
  }
  return fitter.finish();
}

}  // namespace summa

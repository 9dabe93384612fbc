#include "core/summa/fitter.hpp"

#include <cmath>

#include "core/common/limits.hpp"
#include "core/summa/paper.hpp"
#include "core/summa/robust/robust.hpp"
#include "core/summa/screening.hpp"

namespace summa {
namespace {

// In units of the work of one fit.
constexpr double rankingShare = 0.6;
constexpr double resampleShare = 0.5;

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
  result_.options = resolve(std::move(options), ranker_, samples);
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
  return progress(rankingShare * (i + 1) / result_.methods.size());
}

/// Until the fit is finished, a sample's coverage holds its count of gaps.
void SummaFitter::countGaps(const Vector& scores) {
  for (std::size_t k = 0; k < scores.size(); ++k)
    result_.coverage.samples[k] += std::isnan(scores[k]);
}

double SummaFitter::progress(double work) const {
  return work / (1 + resampleShare * result_.options.bootstrap);
}

double SummaFitter::step() {
  const SummaOptions& options = result_.options;
  switch (stage_) {
    case Stage::covariance:
      measureCovariance();
      stage_ = Stage::signal;
      return progress(0.8);
    case Stage::signal:
      signal_ = findSignal(evidence_);
      diagnosis_ = diagnose(evidence_, signal_);
      stage_ = Stage::estimate;
      return progress(0.9);
    case Stage::estimate:
      estimate_ = options.estimator == Estimator::paper
                      ? estimateAsInPaper(evidence_, options)
                      : estimateRobustly(evidence_, signal_, diagnosis_, options);
      stage_ = options.bootstrap > 0 ? Stage::bootstrap : Stage::done;
      return progress(1);
    case Stage::bootstrap:
      return resample();
    case Stage::done:
      break;
  }
  return 1;
}

double SummaFitter::resample() {
  if (!bootstrap_) {
    bootstrap_.emplace(evidence_, diagnosis_, result_.options,
                       ensembleScores(evidence_.ranks, signal_.weights));
  }
  bootstrap_->refit();
  if (bootstrap_->done() == result_.options.bootstrap) {
    estimate_.intervals = bootstrap_->intervals(estimate_);
    stage_ = Stage::done;
  }
  return progress(1 + resampleShare * bootstrap_->done());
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
  weakSignal_ = !screen(evidence_, result_.notes);
}

SummaResult SummaFitter::finish() {
  bootstrap_.reset();
  describe(result_, {evidence_, signal_, diagnosis_, estimate_, result_.options, weakSignal_},
           inputColumn_);
  for (double& gaps : result_.coverage.samples) gaps = 1 - gaps / result_.methods.size();
  return std::move(result_);
}

SummaResult fitSumma(const Columns& table, const SummaOptions& options) {
  SummaFitter fitter(table.methods, table.samples(), options);
  for (const Vector& column : table.columns) fitter.addColumn(column);
  while (fitter.step() < 1) {
  }
  return fitter.finish();
}

}  // namespace summa

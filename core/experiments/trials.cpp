#include "core/experiments/trials.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/common/maths.hpp"
#include "core/metrics/auc.hpp"
#include "core/metrics/truth.hpp"

namespace summa {
namespace {

constexpr std::size_t maxRepeats = 10'000;

/// Equal AUCs can differ in their last bits, and a draw is not a win.
bool beats(double first, double second) { return first > second + 1e-12; }

/// From the ranks, because they have the fit's `direction`, `missing` and `ties` in them.
double trueAuc(const RankColumn& column, const Vector& truth) {
  Vector scores(truth.size());
  for (std::size_t k = 0; k < scores.size(); ++k) {
    scores[k] = column.has(k) ? -column.offsets[k] : gap;
  }
  return auc(scores, truth);
}

TrialSummary summarise(const std::vector<Assessment>& assessments, double Assessment::* figure) {
  Vector values(assessments.size());
  for (std::size_t r = 0; r < values.size(); ++r) values[r] = assessments[r].*figure;
  const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
  return {mean(values), standardError(values), *lowest, *highest};
}

}  // namespace

Assessment assessFit(const Columns& table, const Inference& fit, const Vector& truth) {
  requireBinaryLabels(truth, table.samples(), "truth");
  if (fit.auc.size() != table.methods.size() || fit.scores.size() != table.samples()) {
    fail("invalid-input", "The result is for ", counted(fit.scores.size(), "sample"), " and ",
         counted(fit.auc.size(), "method"), ", but the input has ", table.samples(), " and ",
         table.methods.size(), ". Pass the input that the result was fitted to.");
  }
  const RankMatrix ranks = rankAll(table, fit);
  Assessment result;
  Vector errors;
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    const double actual = result.auc.emplace_back(trueAuc(ranks.columns[i], truth));
    if (std::isnan(actual)) continue;
    errors.push_back(std::abs(fit.auc[i] - actual));
    result.best = std::max(result.best, actual);
  }
  if (errors.empty()) {
    fail("one-class", "The samples that a method scored must include positives and negatives.");
  }
  result.correlation = correlation(fit.auc, result.auc);
  result.aucError = mean(errors);
  result.summa = auc(fit.scores, truth);
  result.meanRank = auc(ensembleScores(ranks, Vector(ranks.methods(), 1)), truth);
  return result;
}

std::vector<Seed> trialSeeds(const TrialOptions& options) {
  requireOption(options.repeats >= 2 && options.repeats <= maxRepeats, "repeats",
                concat("from 2 to ", maxRepeats), options.repeats);
  Random random(options.seed);
  std::vector<Seed> seeds(options.repeats);
  for (Seed& seed : seeds) seed = static_cast<Seed>(random.bits());
  return seeds;
}

std::vector<std::size_t> drawSubset(std::size_t methods, std::size_t size, Seed seed) {
  if (size == 0 || size > methods) {
    fail("invalid-input", "A subset of ", counted(size, "method"),
         " cannot be drawn from a table of ", methods, ".");
  }
  // Selection sampling: each index is taken with the chance still wanted over still left.
  Random random(seed);
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < methods; ++i) {
    if (random.below(methods - i) < size - chosen.size()) chosen.push_back(i);
  }
  return chosen;
}

Trials summariseTrials(const std::vector<Assessment>& assessments) {
  Trials trials{.repeats = assessments.size(),
                .correlation = summarise(assessments, &Assessment::correlation),
                .aucError = summarise(assessments, &Assessment::aucError),
                .summa = summarise(assessments, &Assessment::summa),
                .meanRank = summarise(assessments, &Assessment::meanRank),
                .best = summarise(assessments, &Assessment::best)};
  Vector& counts = trials.beatenByAtMost;
  counts.resize(assessments.front().auc.size() + 1);
  for (const Assessment& one : assessments) {
    trials.beatsMeanRank += beats(one.summa, one.meanRank);
    trials.upsideDown += beats(0.5, one.summa);
    ++counts.at(std::count_if(one.auc.begin(), one.auc.end(),
                              [&](double method) { return beats(method, one.summa); }));
  }
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  for (double& count : counts) count /= trials.repeats;
  trials.beatsMeanRank /= trials.repeats;
  trials.upsideDown /= trials.repeats;
  return trials;
}

}  // namespace summa

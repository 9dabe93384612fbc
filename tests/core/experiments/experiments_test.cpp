#include <array>
#include <cmath>

#include "core/experiments/rank_profile.hpp"
#include "core/experiments/trace.hpp"
#include "core/experiments/trials.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

using doctest::Approx;

TEST_CASE("a rank profile ranks only the samples that have a score and a label") {
  const RankProfile profile = rankProfile({9, 8, 7, 7, gap, 1}, {1, gap, 1, 0, 1, 0}, {.bins = 1});
  checkClose(profile.ranks, {1, gap, 2.5, 2.5, gap, 4});
  CHECK(profile.meanPositiveRank == 1.75);
  CHECK(profile.meanNegativeRank == 3.25);
  CHECK(profile.auc == 3.5 / 4);  // three pairs in order, and one tied
  checkClose(profile.bins.observed, {0.5});
}

TEST_CASE("with a bin for each sample, the prediction is Lemma 6 itself") {
  // N = 3, one positive at the top: Δ = 1.5, so the odds against are 2·exp(2.25·(r − 2)).
  const RankBins bins = rankProfile({3, 2, 1}, {1, 0, 0}, {.bins = 1000}).bins;
  checkClose(bins.meanRank, {1, 2, 3});
  checkClose(bins.observed, {1, 0, 0});
  checkClose(bins.predicted,
             {1 / (1 + 2 * std::exp(-2.25)), 1.0 / 3, 1 / (1 + 2 * std::exp(2.25))});
}

TEST_CASE("tied samples share a bin, and no bin is empty") {
  const RankBins bins = rankProfile({5, 5, 5, 0}, {1, 1, 0, 0}, {.bins = 4}).bins;
  checkClose(bins.meanRank, {2, 4});
  checkClose(bins.observed, {2.0 / 3, 0});
}

TEST_CASE("Algorithm 1's trace follows the closed form for equally correlated methods") {
  // Every two of these have Spearman's correlation r. The leading eigenvalue is d + 2r, so
  // the diagonal goes d ← (d + 2r)/3 from 1.
  const Columns table{{"a", "b", "c"},
                      {{2, 1, 3, 4, 5, 6}, {1, 2, 4, 3, 5, 6}, {1, 2, 3, 4, 6, 5}}};
  const double r = 1 - 6.0 * 4 / (6 * 35);
  const SummaTrace trace = traceSumma(table, {.steps = 4, .prevalence = 0.5});
  REQUIRE(trace.steps.size() == 4);
  double diagonal = 1;
  for (const TraceStep& step : trace.steps) {
    checkClose(step.diagonal, Vector(3, diagonal), 1e-9);
    checkClose(step.weights, Vector(3, std::sqrt(1.0 / 3)), 1e-9);
    diagonal = (diagonal + 2 * r) / 3;
    checkClose(step.auc, Vector(3, 0.5 + 2 * std::sqrt(diagonal * 35 / 12) / 6), 1e-9);
  }
}

TEST_CASE("an assessment leaves out a method that scored one class") {
  const Columns table{{"right", "backwards", "partial"},
                      {{4, 3, 2, 1}, {1, 3, 2, 4}, {1, 2, gap, gap}}};
  Inference fit;
  fit.auc = {0.9, 0.45, 0.7};
  fit.scores = {4, 2, 3, 1};
  const Assessment marks = assessFit(table, fit, {1, 1, 0, 0});
  checkClose(marks.auc, {1, 0.25, gap});
  CHECK(marks.aucError == Approx(0.15));
  CHECK(marks.correlation == Approx(1));
  CHECK(marks.best == 1);
  CHECK(marks.summa == 0.75);
}

TEST_CASE("trials are summarised by mean, standard error, range and place") {
  const Trials trials = summariseTrials({{.auc = {0.6, 0.8}, .summa = 0.9, .meanRank = 0.8},
                                         {.auc = {0.6, 0.8}, .summa = 0.7, .meanRank = 0.7 - 1e-15},
                                         {.auc = {0.6, 0.8}, .summa = 0.8, .meanRank = 0.9}});
  CHECK(trials.summa.mean == Approx(0.8));
  CHECK(trials.summa.standardError == Approx(0.1 / std::sqrt(3)));
  CHECK(trials.summa.lowest == 0.7);
  CHECK(trials.summa.highest == 0.9);
  CHECK(trials.beatsMeanRank == Approx(1.0 / 3));
  checkClose(trials.beatenByAtMost, {2.0 / 3, 1, 1});
  CHECK(summariseTrials({{.summa = 0.1}, {.summa = 0.5}}).upsideDown == 0.5);
}

TEST_CASE("every subset is drawn equally often") {
  std::array<std::array<int, 4>, 4> counts{};
  for (const Seed seed : trialSeeds({.repeats = 6000})) {
    const auto pair = drawSubset(4, 2, seed);
    ++counts.at(pair.at(0)).at(pair.at(1));
  }
  for (std::size_t i = 0; i < 4; ++i) {
    // Six pairs, with a standard deviation of 29 for each count.
    for (std::size_t j = i + 1; j < 4; ++j) CHECK(std::abs(counts[i][j] - 1000) < 120);
  }
}

}  // namespace
}  // namespace summa

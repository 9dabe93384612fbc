#include "core/summa/bootstrap.hpp"
#include "core/summa/robust/curve.hpp"
#include "core/summa/robust/likelihood.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/ranks/explicit_ranks.hpp"

namespace summa {
namespace {

using Indexes = std::vector<std::size_t>;

/// The correlations of one signal, plus the given partial correlation within each family.
Matrix correlationsOf(const Vector& loadings, const std::vector<Indexes>& families = {},
                      double partial = 0) {
  Matrix correlations(loadings.size(), loadings.size());
  for (std::size_t i = 0; i < loadings.size(); ++i) {
    for (std::size_t j = 0; j < loadings.size(); ++j)
      correlations(i, j) = loadings[i] * loadings[j];
  }
  for (const Indexes& family : families) {
    for (const std::size_t i : family) {
      for (const std::size_t j : family) {
        correlations(i, j) +=
            partial * std::sqrt((1 - square(loadings[i])) * (1 - square(loadings[j])));
      }
    }
  }
  for (std::size_t i = 0; i < loadings.size(); ++i) correlations(i, i) = 1;
  return correlations;
}

Evidence evidenceOf(const Columns& table) {
  Evidence evidence{.methods = table.methods, .ranks = rankAll(table)};
  evidence.covariance = covariance(evidence.ranks);
  return evidence;
}

const Vector loadings{0.3, 0.35, 0.4, 0.3, 0.7, 0.6, -0.5, 0.5, 0.45};
const Matrix ample(loadings.size(), loadings.size(), 1e8);

TEST_CASE("exact correlations give back their loadings") {
  const Loadings fit = fitLoadings(correlationsOf(loadings), ample);
  CHECK(fit.convergence.converged);
  checkClose(fit.sharp, loadings, 1e-3);
}

TEST_CASE("families leave the sharp loadings as they are, and are found") {
  const std::vector<Indexes> families{{0, 2, 3, 8}, {1, 5}};
  const Matrix correlations = correlationsOf(loadings, families, 0.8);
  checkClose(fitLoadings(correlations, ample).sharp, loadings, 0.01);

  const Residuals residuals(correlations, ample, loadings);
  CHECK(residuals.groups() == families);
  const double ofFour = 1 + 3 * 0.64, ofTwo = 1.64;
  checkClose(residuals.redundancy(), {ofFour, ofTwo, ofFour, ofFour, 1, ofTwo, 1, 1, ofFour}, 1e-6);
  CHECK(residuals.test()->size == doctest::Approx(std::sqrt(7 * 0.64 / 36)));
}

TEST_CASE("a chain of links does not make one group") {
  const Matrix correlations =
      correlationsOf(loadings, {{0, 1}, {1, 2}, {2, 3}, {0, 1}, {2, 3}}, 0.35);
  CHECK(Residuals(correlations, ample, loadings).groups() == std::vector<Indexes>{{0, 1}, {2, 3}});
}

TEST_CASE("the signal of independent methods has the skew and the excess of a two-valued class") {
  const Evidence evidence = evidenceOf(simulate(
      {.samples = 20'000, .prevalence = 0.2, .methods = 8, .aucRange = {0.7, 0.9}, .gaps = 0.2}));
  const Signal signal = findSignal(evidence);
  CHECK(std::abs(signal.skew->value - 1.5) < 3 * signal.skew->standardError);
  CHECK(std::abs(signal.excess->value) < 3 * signal.excess->standardError);
  CHECK(signal.excess->standardError < 0.15);
  CHECK(std::abs(likeliestPrevalence(evidence.ranks, signal, 0.4) - 0.2) < 0.015);
}

TEST_CASE("the excess's standard error is its spread over many tables") {
  constexpr Seed runs = 150;
  double squares = 0;
  for (Seed seed = 1; seed <= runs; ++seed) {
    const Signal signal = findSignal(evidenceOf(simulate(
        {.samples = 500, .prevalence = 0.3, .methods = 8, .aucRange = {0.7, 0.9}, .seed = seed})));
    squares += square(signal.excess->value / signal.excess->standardError);
  }
  CHECK(std::abs(std::sqrt(squares / runs) - 1) < 0.25);
}

TEST_CASE("a curve through two groups of samples meets both their shares") {
  const BinnedScores scores{.places = {-1, 2}, .counts = {50, 20}};
  const Curve curve = fitCurve(scores, {5 + 16, -5 + 2 * 16}, {}, {9, -4}).centre;
  checkClose(Vector{curve(-1), curve(2)}, {0.1, 0.8}, 1e-7);

  const Curve shifted = withMean(scores, curve, 0.01);
  CHECK(shifted.slope == curve.slope);
  CHECK(scores.expected(shifted).positives == doctest::Approx(0.7));
}

TEST_CASE("binning keeps the count and the sum of the scores") {
  const BinnedScores binned = binScores(Vector{-3, 0.123, 0.124, 1, 7.7});
  CHECK(sum(binned.counts) == doctest::Approx(5));
  CHECK(dot(binned.counts, binned.places) == doctest::Approx(5.947));
}

TEST_CASE("a resample's ranks are those of sorting its scores") {
  Random random(5);
  for (const double gaps : {0.0, 0.3}) {
    for (const Vector& scores : smallTable(70, 4, gaps).columns) {
      std::vector<std::uint32_t> picks(131);
      Vector picked;
      for (std::uint32_t& pick : picks)
        picked.push_back(scores[pick = random.below(scores.size())]);
      const RankColumn counted = resampleColumn(rankColumn(Ordering(scores), scores.size()), picks);
      const RankColumn sorted = rankColumn(Ordering(picked), picked.size());
      CHECK(counted.offsets == sorted.offsets);
      CHECK(counted.presence == sorted.presence);
      CHECK(counted.ranked == sorted.ranked);
    }
  }
}

TEST_CASE("intervals are percentiles, and tied methods share a win") {
  Draws draws;
  for (int k = 1; k <= 199; ++k) draws.add({k / 200.0, 0.75, 0.75}, k / 1000.0);
  draws.add({gap, 1, 1}, 0.5);
  const Intervals intervals = draws.intervals({0.5, 0.75, 0.7}, 0.1);
  checkClose(intervals.auc[0], {0.025, 0.975});
  checkClose(intervals.auc[2], {0.7, 0.75});
  checkClose(intervals.prevalence, {0.005, 0.195});
  const double first = (49 + 1.0 / 3) / 199;
  checkClose(intervals.best, {first, (1 - first) / 2, (1 - first) / 2});
}

}  // namespace
}  // namespace summa

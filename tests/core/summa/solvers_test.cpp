#include "core/linalg/dense.hpp"
#include "core/linalg/leading_eigenpair.hpp"
#include "core/summa/sdp.hpp"
#include "core/summa/tensor.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/ranks/explicit_ranks.hpp"

namespace summa {
namespace {

constexpr double scale = 5000;

Vector unit(Vector v) {
  normalise(v);
  return v;
}

/// scale·v·vᵀ, plus an uneven diagonal.
Covariance rankOnePlusDiagonal(const Vector& v) {
  Covariance exact{Matrix(v.size(), v.size()), Matrix(v.size(), v.size(), 1)};
  for (std::size_t i = 0; i < v.size(); ++i) {
    for (std::size_t j = 0; j < v.size(); ++j) exact.values(i, j) = scale * v[i] * v[j];
    exact.values(i, i) += 900 + 100.0 * (i % 7);
  }
  return exact;
}

TEST_CASE("the leading eigenvalue is the largest by sign, not by size") {
  // The path graph of n nodes, less 1.5·I, has the eigenvalues 2·cos(kπ/(n + 1)) − 1.5.
  constexpr std::size_t size = 40;
  Matrix path(size, size);
  for (std::size_t i = 0; i < size; ++i) {
    path(i, i) = -1.5;
    if (i > 0) path(i, i - 1) = path(i - 1, i) = 1;
  }
  CHECK(leadingEigenpair(path).value ==
        doctest::Approx(2 * std::cos(M_PI / (size + 1)) - 1.5).epsilon(1e-11));
}

TEST_CASE("Algorithm 1 recovers a rank-one matrix, also when a pair has no overlap") {
  const Vector v = unit({3, -1, 2, 4, 0.5, 2.5});
  Covariance exact = rankOnePlusDiagonal(v);
  SUBCASE("complete") {}
  SUBCASE("one pair unseen") {
    exact.values(0, 3) = exact.values(3, 0) = exact.overlap(0, 3) = exact.overlap(3, 0) = 0;
  }
  const RankOne fit = fitRankOne(exact);
  CHECK(fit.convergence.converged);
  CHECK(fit.scale == doctest::Approx(scale).epsilon(1e-8));
  checkClose(fit.direction, v, 1e-8);
}

TEST_CASE("the sign follows the majority, and on a draw the sum") {
  Vector majority{9, -1, -1}, draw{1, 1, -2, -2};
  orientByMajority(majority);
  orientByMajority(draw);
  checkClose(majority, {-9, 1, 1});
  checkClose(draw, {-1, -1, 2, 2});
}

TEST_CASE("the semidefinite program recovers a rank-one matrix under condition (14)") {
  Random random(5);
  for (const std::size_t methods : {3, 6, 40}) {
    Vector v(methods);
    for (std::size_t i = 0; i < methods; ++i)
      v[i] = (i % 5 == 4 ? -1 : 1) * (1 + 0.3 * random.uniform());
    v = unit(v);
    const SdpSolution solution = solveSdp(rankOnePlusDiagonal(v).values);
    CHECK(solution.dualityGap < 1e-9);
    CHECK(solution.rankOne.scale == doctest::Approx(scale).epsilon(1e-6));
    checkClose(solution.rankOne.direction, v, 1e-6);
  }
}

TEST_CASE(
    "with a dominant method the semidefinite program finds a smaller trace than the true one") {
  // With s the sum of the other entries, the optimum has the trace λ·2·v_1·s − λ·(s² − Σ_{j>1}
  // v_j²).
  const Vector v = unit({5, 1, 1, 1});
  const Matrix covariance = rankOnePlusDiagonal(v).values;
  const SdpSolution solution = solveSdp(covariance);
  Matrix common = covariance;
  double trace = 0;
  for (std::size_t i = 0; i < v.size(); ++i) trace += common(i, i) -= solution.diagonal[i];
  CHECK(trace == doctest::Approx(scale * (2 * 5 * 3 - (9 - 3)) / 28).epsilon(1e-8));
  CHECK(spectrum(common).values.front() > -1e-8);
}

TEST_CASE("Algorithm 2 equals the same iteration on an explicit tensor") {
  constexpr std::size_t methods = 5;
  const Columns table = smallTable(400, methods);
  const auto ranks = explicitRanks(table);
  Vector tensor;
  forEachTriple(methods, [&](auto i, auto j, auto l) {
    tensor.push_back(explicitMoment(ranks, {i, j, l}).mean);
  });

  const Vector start = unit(Vector(methods, 1));
  Vector u = start;
  double lambda = 0;
  for (int refill = 0; refill < 300; ++refill) {
    Vector next(methods);
    std::size_t cell = 0;
    forEachTriple(methods, [&](auto i, auto j, auto l) {
      next[i] += (distinct(i, j, l) ? tensor[cell] : lambda * u[i] * u[j] * u[l]) * u[j] * u[l];
      ++cell;
    });
    lambda = std::copysign(1.0, dot(next, u));
    for (double& entry : next) entry *= lambda;
    lambda *= normalise(next);
    u = next;
  }

  const RankOne fit = fitRankOneTensor(rankAll(table), start);
  CHECK(fit.convergence.converged);
  CHECK(fit.scale < 0);  // positives are the minority
  CHECK(fit.scale == doctest::Approx(lambda).epsilon(1e-6));
  checkClose(fit.direction, u, 1e-6);
}

}  // namespace
}  // namespace summa

#include "core/summa/tensor.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/ranks/moments.hpp"

namespace summa {
namespace {

constexpr double tolerance = 1e-9;
constexpr std::size_t mostIterations = 500;

/// e_2 of some numbers without x, from the e_1 and e_2 of them all.
double secondWithout(double x, double first, double second) { return second - x * (first - x); }

/// For each i, the sum of u_j²·u_l² over those same j and l.
Vector distinctWeights(std::span<const double> u) {
  Vector weights(u.size());
  std::transform(u.begin(), u.end(), weights.begin(), square);
  const Elementary e = elementary(weights);
  for (double& weight : weights) weight = 2 * secondWithout(weight, e[0], e[1]);
  return weights;
}

}  // namespace

Vector contractDistinct(const RankMatrix& ranks, std::span<const double> u) {
  const MomentTerms terms(ranks, u);
  const Vector& first = terms.products(1);
  const Vector& second = terms.products(2);
  Vector contraction = distinctWeights(u);
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    const RankColumn& column = ranks.columns[i];
    const double unit = column.unit();
    double total = 0, overlap = 0;
    for (std::size_t k = 0; k < ranks.samples; ++k) {
      if (!column.has(k)) continue;
      const double c = unit * column.offsets[k];
      total += c * secondWithout(u[i] * c, first[k], second[k]);
      overlap += secondWithout(square(u[i]), terms.weight(1, k), terms.weight(2, k));
    }
    // Without gaps this is twice the mean of c_ki·e_2(u ∘ c_k without i).
    contraction[i] *= overlap > 1e-12 ? total / overlap : 0;
  }
  return contraction;
}

RankOne fitRankOneTensor(const RankMatrix& ranks, std::span<const double> v) {
  RankOne fit{.direction = Vector(v.begin(), v.end())};
  Vector& u = fit.direction;
  while (fit.convergence.iterations < mostIterations) {
    const Vector contraction = contractDistinct(ranks, u);
    const Vector weights = distinctWeights(u);
    double totalWeight = 0;
    for (std::size_t i = 0; i < u.size(); ++i) totalWeight += square(u[i]) * weights[i];
    fit.scale = totalWeight > 1e-12 ? dot(contraction, u) / totalWeight : 0;
    if (fit.scale == 0) break;

    // A power step on the refilled tensor, whose repeated entries add λ·u_i·(1 − weight_i). Going
    // half way has the same fixed points, and stops the step from circling them.
    Vector next(u.size());
    for (std::size_t i = 0; i < u.size(); ++i)
      next[i] = contraction[i] / fit.scale + u[i] * (2 - weights[i]);
    normalise(next);
    double change = 0;
    for (std::size_t i = 0; i < u.size(); ++i) change = std::max(change, std::abs(next[i] - u[i]));
    u = std::move(next);
    if (fit.convergence.record(change, tolerance)) break;
  }
  if (dot(u, v) < 0) {
    fit.scale = -fit.scale;
    for (double& entry : u) entry = -entry;
  }
  return fit;
}

}  // namespace summa

#include "core/summa/robust/loadings.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/linalg/leading_eigenpair.hpp"

namespace summa {
namespace {

// The prior: loadings scatter about their positive mean as Student's t, whose heavy tails leave
// room for a method that runs backwards. Where the data say little, the result is near mean rank.
constexpr double priorSpread = 0.25;
constexpr double priorDegrees = 4;

/// A loading below this is hard to tell from none.
constexpr double faintLoading = 0.1;
constexpr double largestLoading = 0.99;
/// A residual of this size, beyond sampling noise, halves a pair's say in the sharp fit.
constexpr double toleratedResidual = 0.02;

constexpr double tolerance = 1e-4;
constexpr std::size_t mostIterations = 150;

Vector distinctnessOf(const Matrix& correlations, const Matrix& overlap) {
  Vector distinctness(correlations.rows());
  for (std::size_t i = 0; i < distinctness.size(); ++i) {
    double copies = 1;
    for (std::size_t j = 0; j < distinctness.size(); ++j) {
      if (j == i || overlap(i, j) == 0) continue;
      copies += std::max(square(correlations(i, j)) - 1 / overlap(i, j), 0.0);
    }
    distinctness[i] = 1 / copies;
  }
  return distinctness;
}

/// Weighted least squares of R_ij against ℓ_i·ℓ_j under the prior, by damped Jacobi steps.
class Fit {
 public:
  Fit(const Matrix& correlations, const Matrix& overlap, const Vector& distinctness)
      : correlations_(correlations), overlap_(overlap), distinctness_(distinctness) {}

  /// say(correlation, residual, overlap) is how much a pair counts, up to a common factor.
  void settle(Vector& loadings, Convergence& convergence, auto say) {
    for (std::size_t count = 0; count < mostIterations; ++count) {
      if (convergence.record(step(loadings, say), tolerance)) return;
    }
  }

  /// Of the last step: the mean squared residual, and what sampling noise alone would make it.
  double misfit() const { return 1 / fitPrecision_; }
  double noise() const { return noise_; }

 private:
  double step(Vector& loadings, auto say) {
    const std::size_t methods = loadings.size();
    Vector pull(methods), stiffness(methods);
    double allPairs = 0, allSay = 0, allSamples = 0, unexplained = 0;
    for (std::size_t i = 0; i < methods; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const double samples = overlap_(i, j);
        if (samples == 0) continue;
        const double correlation = correlations_(i, j);
        const double residual = correlation - loadings[i] * loadings[j];
        const double pair = distinctness_[i] * distinctness_[j];
        const double weight = pair * say(correlation, residual, samples);
        allPairs += pair;
        allSay += weight;
        // By samples, or the noise of one method with few scores would pass for a poor fit.
        allSamples += weight * samples;
        unexplained += weight * samples * square(residual);

        // A correlation is only as informative as its overlap and the model's fit allow.
        const double precision = weight * std::min(samples, fitPrecision_);
        pull[i] += precision * correlation * loadings[j];
        pull[j] += precision * correlation * loadings[i];
        stiffness[i] += precision * square(loadings[j]);
        stiffness[j] += precision * square(loadings[i]);
      }
    }
    if (allSay == 0) return 0;
    fitPrecision_ = allSamples / std::max(unexplained, 1e-12 * allSamples);
    noise_ = allSay / allSamples;
    return update(loadings, pull, stiffness, allPairs / allSay);
  }

  /// Returns the largest change.
  double update(Vector& loadings, const Vector& pull, const Vector& stiffness, double scale) const {
    const double typical =
        std::max(std::abs(dot(distinctness_, loadings)) / sum(distinctness_), faintLoading);
    double change = 0;
    for (std::size_t i = 0; i < loadings.size(); ++i) {
      const double prior =
          distinctness_[i] / (square(priorSpread) + square(loadings[i] - typical) / priorDegrees);
      const double best = (scale * pull[i] + prior * typical) / (scale * stiffness[i] + prior);
      const double next = std::clamp((loadings[i] + best) / 2, -largestLoading, largestLoading);
      change = std::max(change, std::abs(next - loadings[i]));
      loadings[i] = next;
    }
    return change;
  }

  const Matrix& correlations_;
  const Matrix& overlap_;
  const Vector& distinctness_;
  /// One over the mean squared residual of the last step.
  double fitPrecision_ = 1e12;
  double noise_ = 0;
};

/// Near-copies agree for reasons of their own, so their correlation says little about skill.
double broadSay(double correlation, double /*residual*/, double /*samples*/) {
  return square(square(1.0001 - square(correlation)));
}

/// Cauchy's weight, which lets go of the pairs that do not fit.
double sharpSay(double /*correlation*/, double residual, double samples) {
  return 1 / (1 + square(residual / (toleratedResidual + 2 / std::sqrt(samples))));
}

/// The one loading that best fits all pairs: the start is that every method is equally good.
double commonLoading(const Matrix& correlations, const Matrix& overlap,
                     const Vector& distinctness) {
  double total = 0, weights = 0;
  for (std::size_t i = 0; i < distinctness.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap(i, j) == 0) continue;
      const double weight = distinctness[i] * distinctness[j] * broadSay(correlations(i, j), 0, 0);
      total += weight * correlations(i, j);
      weights += weight;
    }
  }
  return std::sqrt(std::max(weights > 0 ? total / weights : 0, square(faintLoading)));
}

/// Turns the loadings so that most methods are better than chance, and returns the vote's margin.
/// A family votes as one method, and a vote grows as the root of the loading, so that neither one
/// strong method nor many faint ones decide.
double orient(Vector& loadings, const Vector& distinctness) {
  double balance = 0, cast = 0;
  for (std::size_t i = 0; i < loadings.size(); ++i) {
    const double vote =
        distinctness[i] * loadings[i] / std::sqrt(std::abs(loadings[i]) + faintLoading);
    balance += vote;
    cast += std::abs(vote);
  }
  if (balance < 0) {
    for (double& loading : loadings) loading = -loading;
  }
  return cast > 0 ? std::abs(balance) / cast : 0;
}

/// The loadings of the leading eigenvector, which assume nothing about who runs forwards.
Vector spectralLoadings(const Matrix& correlations, const Vector& distinctness) {
  Matrix weighted(correlations.rows(), correlations.rows());
  Vector roots;
  for (const double share : distinctness) roots.push_back(std::sqrt(share));
  for (std::size_t i = 0; i < roots.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      weighted(i, j) = weighted(j, i) = roots[i] * roots[j] * correlations(i, j);
    }
  }
  auto [value, loadings] = leadingEigenpair(weighted);
  for (std::size_t i = 0; i < roots.size(); ++i) {
    const double loading = loadings[i] * std::sqrt(std::max(value, 0.0)) / roots[i];
    loadings[i] = std::clamp(loading, -largestLoading, largestLoading);
  }
  orient(loadings, distinctness);
  return loadings;
}

/// Whether one fit explains most of what another leaves, and more than its freedom gains by chance.
bool farBetter(const Fit& fit, const Fit& other, double methods) {
  const double gain = other.misfit() - fit.misfit();
  return gain > 2 * (fit.misfit() - fit.noise()) && gain * (methods - 1) > 8 * fit.noise();
}

}  // namespace

Loadings fitLoadings(const Matrix& correlations, const Matrix& overlap) {
  Loadings result{.distinctness = distinctnessOf(correlations, overlap)};
  const Vector& distinctness = result.distinctness;
  const auto broad = [](auto... pair) { return broadSay(pair...); };
  const auto sharp = [](auto... pair) { return sharpSay(pair...); };

  Fit forwards(correlations, overlap, distinctness);
  result.broad.assign(distinctness.size(), commonLoading(correlations, overlap, distinctness));
  forwards.settle(result.broad, result.convergence, broad);

  // With many methods reversed, a start from equal loadings can stay stuck there.
  Fit unbiased(correlations, overlap, distinctness);
  Fit* fit = &forwards;
  Vector other = spectralLoadings(correlations, distinctness);
  if (square(dot(other, result.broad)) <
      0.8 * dot(other, other) * dot(result.broad, result.broad)) {
    Convergence convergence;
    unbiased.settle(other, convergence, broad);
    if (farBetter(unbiased, forwards, other.size())) {
      fit = &unbiased;
      result.broad = std::move(other);
      result.convergence = std::move(convergence);
    }
  }
  result.signMargin = orient(result.broad, distinctness);

  result.sharp = result.broad;
  fit->settle(result.sharp, result.convergence, sharp);
  return result;
}

}  // namespace summa

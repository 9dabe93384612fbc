#include "core/summa/robust/signal.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/linalg/dense.hpp"
#include "core/ranks/moments.hpp"
#include "core/summa/robust/residuals.hpp"

namespace summa {
namespace {

/// The misfit at which the cautious weights take over entirely.
constexpr double worstMisfit = 0.5;
/// Keeps the bonus of a loading near 1 finite, since such a loading is more often a shared error.
constexpr double noiseFloor = 0.2;
/// The learnt weights still break mean rank's ties, which rounding would do by the columns' order.
constexpr double leastClarity = 1e-6;

/// 0 up to `from`, and 1 from twice that.
double ramp(double value, double from) { return std::clamp(value / from - 1, 0.0, 1.0); }

void scaleToUnitVariance(Vector& weights, const Matrix& correlations) {
  // With gaps the correlations need not be positive definite.
  const double variance =
      std::max(dot(weights, multiply(correlations, weights)), 1e-3 * dot(weights, weights));
  if (variance == 0) return;
  for (double& weight : weights) weight /= std::sqrt(variance);
}

/// Blends weights that are nearly optimal for one signal and separate families with weights that
/// only rely on each family counting once.
void weigh(Signal& signal) {
  const Loadings& fit = signal.fit;
  const std::size_t methods = fit.sharp.size();
  Vector efficient(methods), cautious(methods);
  for (std::size_t i = 0; i < methods; ++i) {
    if (signal.spreads[i] == 0) continue;
    efficient[i] =
        fit.sharp[i] / (signal.redundancy[i] * std::sqrt(1 + noiseFloor - square(fit.sharp[i])));
    cautious[i] = fit.broad[i] * fit.distinctness[i];
  }
  scaleToUnitVariance(efficient, signal.correlations);
  scaleToUnitVariance(cautious, signal.correlations);
  for (std::size_t i = 0; i < methods; ++i) {
    signal.weights.push_back(std::lerp(efficient[i], cautious[i], signal.caution));
    signal.loadings.push_back(std::lerp(fit.sharp[i], fit.broad[i], signal.caution));
  }
}

/// Loadings fitted to pure noise explain a χ² of up to about 2 for each method. Where the real ones
/// do no better than that, the methods count as equals, which is mean rank.
void evenOutIfFaint(Signal& signal, const Matrix& overlap) {
  const Vector& spreads = signal.spreads;
  const std::size_t methods = spreads.size();
  double total = 0, first = 0, second = 0;
  for (std::size_t i = 0; i < methods; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      // Short top lists meet in so few samples that chance gives their correlation long tails.
      const double meetings = 16 * square(spreads[i] * spreads[j]) * overlap(i, j);
      const double samples = overlap(i, j) * meetings / (meetings + 1);
      const double product = signal.loadings[i] * signal.loadings[j];
      total += samples;
      first += samples * product;
      second += samples * square(product);
    }
  }
  const double common = first > 0 ? first / total : 0;
  const double beyondNothing = second / methods;
  const double beyondEquals = (second - common * first) / methods;
  const double clarity = std::max({ramp(beyondNothing, 4), ramp(beyondEquals, 1.5), leastClarity});

  Vector even(methods);
  for (std::size_t i = 0; i < methods; ++i) even[i] = spreads[i] / signal.redundancy[i];
  scaleToUnitVariance(even, signal.correlations);
  for (std::size_t i = 0; i < methods; ++i) {
    signal.weights[i] = std::lerp(even[i], signal.weights[i], clarity);
  }
}

/// Theorem 2 for degrees 2 to 4 gives the signal's moments; the delta method gives their errors.
void measureShape(Signal& signal, const RankMatrix& ranks) {
  Vector v(ranks.methods()), loadings(ranks.methods());
  for (std::size_t i = 0; i < v.size(); ++i) {
    if (signal.spreads[i] == 0) continue;
    const double unit = -signal.spreads[i] * ranks.samples;
    v[i] = signal.weights[i] / unit;
    loadings[i] = signal.loadings[i] * unit;
  }
  const MomentTerms terms(ranks, v, loadings);
  const std::array totals{terms.totalWeight(2), terms.totalWeight(3), terms.totalWeight(4)};
  const std::array moments{terms.scale(2), terms.scale(3), terms.scale(4)};
  const auto errorOf = [&](const std::array<double, 3>& gradient) {
    std::array<double, 3> factors{};
    for (std::size_t n = 0; n < 3; ++n) factors[n] = totals[n] > 0 ? gradient[n] / totals[n] : 0;
    double variance = 0;
    for (std::size_t k = 0; k < ranks.samples; ++k) {
      double influence = 0;
      for (std::size_t n = 0; n < 3; ++n) {
        influence += factors[n] * (terms.products(n + 2)[k] - moments[n] * terms.weight(n + 2, k));
      }
      variance += square(influence);
    }
    return std::sqrt(variance);
  };

  const auto [second, third, fourth] = moments;
  if (second < 1e-3 || totals[1] < 1e-12) return;
  const double cube = std::pow(second, 1.5);
  const double skew = third / cube;
  signal.skew = {skew, errorOf({-1.5 * skew / second, 1 / cube, 0})};
  if (totals[2] < 1e-12) return;
  const double kurtosis = fourth / square(second);
  signal.excess = {kurtosis - square(skew) - 1, errorOf({(3 * square(skew) - 2 * kurtosis) / second,
                                                         -2 * skew / cube, 1 / square(second)})};
}

}  // namespace

Signal findSignal(const Evidence& evidence) {
  const Covariance& covariance = evidence.covariance;
  Signal signal{.correlations = covariance.correlations()};
  for (std::size_t i = 0; i < evidence.ranks.methods(); ++i) {
    signal.spreads.push_back(std::sqrt(covariance.values(i, i)) / evidence.ranks.samples);
  }
  signal.fit = fitLoadings(signal.correlations, covariance.overlap);
  const Residuals residuals(signal.correlations, covariance.overlap, signal.fit.sharp);
  signal.redundancy = residuals.redundancy();
  signal.caution = std::min(residuals.misfit(signal.fit.distinctness) / worstMisfit, 1.0);
  weigh(signal);
  measureShape(signal, evidence.ranks);
  evenOutIfFaint(signal, covariance.overlap);
  return signal;
}

}  // namespace summa

#include "core/summa/robust/level.hpp"

#include <algorithm>
#include <cmath>

#include "core/summa/robust/likelihood.hpp"

namespace summa {
namespace {

/// The class is taken to have at least this correlation with the shared signal.
constexpr double leastAttenuation = 0.5;

// The prior on the prevalence's log odds. It is centred on 0, but under a shared factor, where the
// skew says little, it leans to the positive class being the rarer: that is why it is sought.
constexpr double priorSpread = 1.5;
constexpr double priorLean = -0.7;
constexpr double farthestLogOdds = 9;

constexpr double steepestSlope = 30;

/// How near the excess comes to that of a signal with no class in it, from 0 to 1.
double continuity(const Signal& signal) {
  if (!signal.excess || signal.excess->value <= 2 * signal.excess->standardError) return 0;
  const auto [excess, error] = *signal.excess;
  // A Gaussian factor has excess 2. Ranks flatten it to a uniform one, with 0.8, as loadings
  // near 1.
  double strength = 0, total = 0;
  for (std::size_t i = 0; i < signal.weights.size(); ++i) {
    strength += std::abs(signal.weights[i]) * square(signal.loadings[i]);
    total += std::abs(signal.weights[i]);
  }
  const double continuous = 2 - 1.2 * strength / total;
  return std::min((excess - square(2 * error) / excess) / continuous, 1.0);
}

/// The posterior mean of ρ, when the signal's skew is attenuation³ times that of the class.
double prevalenceFromSkew(const Measurement& skew, double attenuation, double doubt) {
  // Under a shared factor, ties and the factor's own shape also skew the signal.
  const double modelError = doubt * (0.15 + 0.5 * std::abs(skew.value));
  const double error = std::max(std::hypot(skew.standardError, modelError), 1e-6);
  const double shrinkage = std::pow(attenuation, 3);
  const auto logOddsAt = [&](double errors) {
    const double classSkew = (skew.value + errors * error) / shrinkage;
    return std::clamp(-2 * std::asinh(classSkew / 2), -farthestLogOdds, farthestLogOdds);
  };
  constexpr int steps = 100;
  const double from = logOddsAt(5), to = logOddsAt(-5);
  double total = 0, weighted = 0;
  for (int step = 0; step <= steps; ++step) {
    const double logOdds = std::lerp(from, to, static_cast<double>(step) / steps);
    const double miss = (skew.value + 2 * shrinkage * std::sinh(logOdds / 2)) / error;
    const double surprise = square(miss) + square((logOdds - doubt * priorLean) / priorSpread);
    total += std::exp(-surprise / 2);
    weighted += std::exp(-surprise / 2) * logistic(logOdds);
  }
  return total > 0 ? weighted / total : logistic(from);
}

/// The curve whose soft labels have this mean, and whose classes this correlation with the scores.
Curve matchingCurve(const BinnedScores& scores, double prevalence, double correlation) {
  const double count = sum(scores.counts);
  const double classSpread = std::sqrt(prevalence * (1 - prevalence));
  const LabelTotals totals{count * prevalence, count * correlation * classSpread};
  const CurveBelief faintRidge{.slope = 1e-4 * count * classSpread};
  Curve curve = fitCurve(scores, totals, faintRidge, {logit(prevalence), 0}).centre;
  // No curve reaches a correlation beyond that of a step; two Gaussian classes set the limit then.
  const double gaussian = correlation / (classSpread * (1 - square(correlation)));
  const double limit = std::min(1.25 * gaussian, steepestSlope);
  if (curve.slope <= limit) return curve;
  return withMean(scores, {curve.intercept * limit / curve.slope, limit}, prevalence);
}

}  // namespace

Level inferLevel(const Evidence& evidence, const Signal& signal, const Diagnosis& diagnosis,
                 const Consensus& consensus, std::optional<double> knownPrevalence) {
  const bool dependent = diagnosis.verdict == Verdict::dependent;
  const double continuous = dependent ? continuity(signal) : 0;
  const double attenuation = std::max(std::cbrt(1 - continuous), leastAttenuation);

  double prevalence = knownPrevalence.value_or(0.5);
  if (!knownPrevalence && signal.skew) {
    prevalence = prevalenceFromSkew(*signal.skew, attenuation, std::min(2 * continuous, 1.0));
    if (!dependent && diagnosis.vaguePrevalence && evidence.ranks.samples >= fewestSamplesToPass) {
      prevalence = likeliestPrevalence(evidence.ranks, signal, prevalence);
    }
  }
  return {prevalence,
          matchingCurve(consensus.histogram, prevalence, attenuation * consensus.loading)};
}

}  // namespace summa

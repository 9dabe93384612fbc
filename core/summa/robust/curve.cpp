#include "core/summa/robust/curve.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

constexpr std::size_t histogramSteps = 128;
constexpr std::size_t mostNewtonSteps = 60;

double softplus(double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); }

}  // namespace

LabelTotals BinnedScores::expected(const Curve& curve) const {
  LabelTotals totals;
  for (std::size_t b = 0; b < places.size(); ++b) {
    const double positives = counts[b] * curve(places[b]);
    totals.positives += positives;
    totals.score += positives * places[b];
  }
  return totals;
}

BinnedScores binScores(std::span<const double> scores) {
  if (scores.empty()) return {};
  double least = scores[0], greatest = scores[0];
  for (const double score : scores) {
    least = std::min(least, score);
    greatest = std::max(greatest, score);
  }
  const double width = std::max(greatest - least, 1e-9) / histogramSteps;
  Vector counts(histogramSteps + 2);
  for (const double score : scores) {
    const double position = (score - least) / width;
    const auto below = static_cast<std::size_t>(position);
    counts[below] += 1 - (position - below);
    counts[below + 1] += position - below;
  }
  BinnedScores histogram;
  for (std::size_t b = 0; b < counts.size(); ++b) {
    if (counts[b] < 1e-12) continue;
    histogram.places.push_back(least + b * width);
    histogram.counts.push_back(counts[b]);
  }
  return histogram;
}

Curve CurveBelief::at(double first, double second) const {
  const double slopeStep = first * std::sqrt(intercept / determinant());
  return {centre.intercept + second / std::sqrt(intercept) - slopeStep * mixed / intercept,
          centre.slope + slopeStep};
}

CurveBelief fitCurve(const BinnedScores& scores, const LabelTotals& labels,
                     const CurveBelief& prior, Curve start) {
  CurveBelief fit = prior;
  Curve curve = start;
  for (std::size_t count = 0; count < mostNewtonSteps; ++count) {
    const double offIntercept = curve.intercept - prior.centre.intercept;
    const double offSlope = curve.slope - prior.centre.slope;
    double byIntercept = labels.positives - prior.intercept * offIntercept - prior.mixed * offSlope;
    double bySlope = labels.score - prior.mixed * offIntercept - prior.slope * offSlope;
    double reach = 0;
    fit = prior;
    for (std::size_t b = 0; b < scores.places.size(); ++b) {
      const double place = scores.places[b];
      const double chance = curve(place);
      const double variance = scores.counts[b] * std::max(chance * (1 - chance), 1e-12);
      byIntercept -= scores.counts[b] * chance;
      bySlope -= scores.counts[b] * chance * place;
      fit.intercept += variance;
      fit.mixed += variance * place;
      fit.slope += variance * square(place);
      reach = std::max(reach, std::abs(place));
    }
    const double determinant = fit.determinant();
    if (!(determinant > 0)) break;
    const double interceptStep = (fit.slope * byIntercept - fit.mixed * bySlope) / determinant;
    const double slopeStep = (fit.intercept * bySlope - fit.mixed * byIntercept) / determinant;

    // Cutting a change δ in the log odds to ln(1 + δ) makes every step an ascent.
    const double change = std::abs(interceptStep) + reach * std::abs(slopeStep);
    const double damping = change > 0 ? std::log1p(change) / change : 1;
    curve.intercept += damping * interceptStep;
    curve.slope += damping * slopeStep;
    if (change < 1e-4) break;
  }
  fit.centre = curve;
  return fit;
}

double logEvidence(const BinnedScores& scores, const LabelTotals& labels, const CurveBelief& prior,
                   const CurveBelief& posterior) {
  const Curve& curve = posterior.centre;
  double likelihood = curve.intercept * labels.positives + curve.slope * labels.score;
  for (std::size_t b = 0; b < scores.places.size(); ++b) {
    likelihood -= scores.counts[b] * softplus(curve.intercept + curve.slope * scores.places[b]);
  }
  const double offIntercept = curve.intercept - prior.centre.intercept;
  const double offSlope = curve.slope - prior.centre.slope;
  const double surprise = prior.intercept * square(offIntercept) +
                          2 * prior.mixed * offIntercept * offSlope +
                          prior.slope * square(offSlope);
  return likelihood - (surprise + std::log(posterior.determinant() / prior.determinant())) / 2;
}

Curve withMean(const BinnedScores& scores, Curve curve, double share) {
  const double count = sum(scores.counts);
  const CurveBelief fixedSlope{.centre = curve, .slope = 1e12 * count};
  const Curve fitted = fitCurve(scores, {share * count, 0}, fixedSlope, curve).centre;
  return {fitted.intercept, curve.slope};
}

}  // namespace summa

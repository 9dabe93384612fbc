#include "core/summa/robust/known_labels.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

constexpr std::size_t drawCount = 400;

/// How far the unlabelled fit may be off, relative to one on dependent methods.
double slack(Verdict verdict) {
  if (verdict == Verdict::dependent) return 1;
  return verdict == Verdict::inconclusive ? 0.6 : 0.15;
}

CurveBelief priorAround(const Curve& curve, double slack) {
  const double heightPrecision = 1 / square(2 * slack);
  const double slopePrecision = 1 / square((0.4 + 0.35 * curve.slope) * slack);
  // The height is judged halfway from the mean score to where the curve crosses ½.
  const double pivot = std::clamp(-curve.intercept / std::max(2 * curve.slope, 1e-9), -1.5, 1.5);
  return {curve, heightPrecision, heightPrecision * pivot,
          heightPrecision * square(pivot) + slopePrecision};
}

/// The same belief with the classes exchanged.
CurveBelief mirrored(CurveBelief belief) {
  belief.centre = {-belief.centre.intercept, -belief.centre.slope};
  return belief;
}

/// Labels picked for their class say nothing of the prevalence. `shift` is the z-score of the
/// labelled samples' mean score. Negatives alone are what a rare class gives at random, so they
/// are suspect only if their scores are low too.
bool lookPickedByClass(const KnownLabels& labels, double shift) {
  if (labels.negatives == 0) return true;
  if (labels.positives >= 9 * labels.negatives) return std::abs(shift) > 2;
  return labels.negatives >= 9 * labels.positives && shift < -2;
}

}  // namespace

LabelFit::LabelFit(const Vector& known, const Consensus& consensus, const Diagnosis& diagnosis,
                   const Level& unlabelled, bool fixed)
    : known_(known), consensus_(consensus), fixed_(fixed), level_(unlabelled) {
  Vector labelled, others;
  LabelTotals votedTotals;
  for (std::size_t k = 0; k < known.size(); ++k) {
    const bool isKnown = !std::isnan(known[k]);
    if (isKnown) ++(known[k] == 1 ? summary_.positives : summary_.negatives);
    if (!consensus.voted[k]) continue;
    (isKnown ? labelled : others).push_back(consensus.scores[k]);
    if (known[k] != 1) continue;
    ++votedTotals.positives;
    votedTotals.score += consensus.scores[k];
  }
  const double shift = sum(labelled) / std::sqrt(std::max<double>(labelled.size(), 1));
  const bool closeCall = diagnosis.evidence.closeCall();
  const double doubt = slack(diagnosis.verdict);
  const CurveBelief prior = priorAround(unlabelled.curve, doubt);
  priorWorth_ = 100 / square(doubt);
  summary_.calibrated = !labelled.empty() && !lookPickedByClass(summary_, shift);
  summary_.scattered = std::abs(shift) < 3;

  if (summary_.calibrated) {
    totals_ = votedTotals;
    rest_ = binScores(others);
    calibrate(binScores(labelled), prior, closeCall ? 1 : 0.05);
    totals_.positives = summary_.positives;
    counted_ = summary_.positives + summary_.negatives;
    summary_.settlesSign = rivalChance_ < 0.05;
    if (!fixed || others.empty()) level_.prevalence = split(level_.curve).prevalence;
  } else {
    rest_ = consensus.histogram;
    const bool mostlyPositive = summary_.positives > summary_.negatives;
    const bool flip = mostlyPositive && shift < (closeCall ? -1 : -2);
    summary_.settlesSign = flip && shift < -2;
    belief_ = flip ? mirrored(prior) : prior;
    level_.curve = belief_.centre;
    if (!fixed) {
      const double samples = known.size();
      level_.prevalence =
          std::clamp(flip ? 1 - unlabelled.prevalence : unlabelled.prevalence,
                     summary_.positives / (samples + 1), 1 - summary_.negatives / (samples + 1));
    }
  }
  if ((fixed && !others.empty()) || !summary_.calibrated) {
    level_.curve = withMean(consensus.histogram, level_.curve, level_.prevalence);
  }
  summary_.flipped = level_.curve.slope < 0;
}

void LabelFit::calibrate(const BinnedScores& labelled, const CurveBelief& prior,
                         double priorOddsOfFlip) {
  const CurveBelief flipped = mirrored(prior);
  belief_ = fitCurve(labelled, totals_, prior, {});
  rival_ = fitCurve(labelled, totals_, flipped, {});
  rivalChance_ =
      logistic(std::log(priorOddsOfFlip) + logEvidence(labelled, totals_, flipped, rival_) -
               logEvidence(labelled, totals_, prior, belief_));
  if (rivalChance_ > 0.5) {
    std::swap(belief_, rival_);
    rivalChance_ = 1 - rivalChance_;
  }
  level_.curve = belief_.centre;
}

LabelFit::Split LabelFit::split(const Curve& curve) const {
  const LabelTotals rest = rest_.expected(curve);
  const double count = counted_ + sum(rest_.counts);
  const double prevalence = (totals_.positives + rest.positives) / count;
  const double variance = std::max(prevalence * (1 - prevalence), 1e-12);
  return {prevalence, (totals_.score + rest.score) / (count * variance)};
}

SoftLabels LabelFit::softLabels() const {
  const std::size_t samples = known_.size();
  const double unlabelled = sum(rest_.counts);
  SoftLabels labels{
      .values = Vector(samples, level_.prevalence),
      .reliance = unlabelled / (counted_ + unlabelled) * priorWorth_ / (counted_ + priorWorth_),
      .surprises = Vector(samples)};
  for (std::size_t k = 0; k < samples; ++k) {
    if (consensus_.voted[k]) labels.values[k] = level_.curve(consensus_.scores[k]);
    if (!summary_.calibrated || std::isnan(known_[k])) continue;
    // Where a method foresaw the labels better than the consensus, it is credited with doing so on
    // the other samples too, as far as the number of labels warrants.
    labels.surprises[k] = (known_[k] - labels.values[k]) * unlabelled / (counted_ + priorWorth_);
    labels.values[k] = known_[k];
  }
  return labels;
}

Draws LabelFit::draw(const Evidence& evidence, const Signal& signal, const Vector& aucs,
                     Seed seed) const {
  const double samples = known_.size();
  const double prevalence = std::clamp(level_.prevalence, 0.5 / samples, 1 - 0.5 / samples);
  const double classVariance = prevalence * (1 - prevalence);
  const Split centre = split(belief_.centre);
  // An AUC is uncertain through the curve, through what the method knows beyond the consensus, and
  // through the draw of the samples themselves.
  const double unlabelledShare = sum(rest_.counts) / (counted_ + sum(rest_.counts));
  const double ownVariance = square(unlabelledShare) / (counted_ + priorWorth_);
  Vector byCurve, byShared, byOwn;
  for (std::size_t i = 0; i < aucs.size(); ++i) {
    const double unit = signal.spreads[i] / std::sqrt(classVariance);
    const double sampling = 4 * aucs[i] * (1 - aucs[i]) / evidence.ranks.columns[i].ranked;
    const double shared = std::clamp(consensus_.agreement[i], -1.0, 1.0);
    byCurve.push_back(signal.spreads[i] * signal.loadings[i] / consensus_.loading);
    byShared.push_back(unit * shared * std::sqrt(sampling));
    byOwn.push_back(unit * std::sqrt((1 - square(shared)) * (sampling + ownVariance)));
  }

  Random random(seed);
  Draws draws;
  for (std::size_t count = 0; count < drawCount; ++count) {
    const CurveBelief& belief = random.uniform() < rivalChance_ ? rival_ : belief_;
    const double first = random.normal();
    Curve curve = belief.at(first, random.normal());
    if (fixed_) curve = withMean(consensus_.histogram, curve, prevalence);
    const Split drawn = split(curve);
    const double common = random.normal();
    Vector drawnAucs = aucs;
    for (std::size_t i = 0; i < aucs.size(); ++i) {
      const double move = byCurve[i] * (drawn.separation - centre.separation) +
                          byShared[i] * common + byOwn[i] * random.normal();
      drawnAucs[i] = std::clamp(aucs[i] + move, 0.0, 1.0);
    }
    const double sampled = logit(std::clamp(drawn.prevalence, 0.5 / samples, 1 - 0.5 / samples)) +
                           random.normal() / std::sqrt(samples * classVariance);
    draws.add(std::move(drawnAucs), fixed_ ? level_.prevalence : logistic(sampled));
  }
  return draws;
}

}  // namespace summa

#include "core/summa/robust/known_labels.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

constexpr std::size_t drawCount = 400;
/// The slack of a fit that is shown to be free of harmful dependence.
constexpr double leastSlack = 0.15;

// Methods that nearly separate the classes also agree within them, and look no different from
// fair ones. So a part of the prior is kept for a curve this many times as steep.
constexpr double steeperBy = 4;
constexpr double priorOddsOfSteeper = 0.15;

/// How far the unlabelled fit may be off, relative to one on dependent methods.
double slackFor(const Diagnosis& diagnosis) {
  const auto& excess = diagnosis.evidence.excess;
  if (diagnosis.verdict == Verdict::dependent || !excess) return 1;
  return std::clamp(leastSlack * excess->worstCase(), leastSlack, 1.0);
}

CurveBelief priorAround(const Curve& curve, double slack, double stretch = 1) {
  const double heightPrecision = 1 / square(2 * slack * stretch);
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
/// are suspect only if their scores are low too; the more of the samples they cover, the less a
/// random draw can stray.
bool lookPickedByClass(const KnownLabels& labels, double shift, double samples) {
  if (labels.negatives == 0) return true;
  if (labels.positives == 0) return shift < -2 * std::sqrt(1 - labels.negatives / samples);
  if (labels.positives >= 9 * labels.negatives) return std::abs(shift) > 2;
  return labels.positives < KnownLabels::fewInClass && labels.negatives >= 9 * labels.positives &&
         shift < -2;
}

/// Picking one class e^δ times as readily as the other adds δ to the labels' log odds (Prentice and
/// Pyke). These weights, for a negative and a positive, undo that.
std::array<double, 2> classWeights(const BinnedScores& labelled, const Curve& curve, double share) {
  const double tilt = withMean(labelled, curve, share).intercept - curve.intercept;
  return {std::exp(std::min(tilt, 0.0)), std::exp(std::min(-tilt, 0.0))};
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
  const double slack = slackFor(diagnosis);
  priorWorth_ = 100 / square(slack);
  summary_.calibrated = !labelled.empty() && !lookPickedByClass(summary_, shift, known.size());
  summary_.scattered = std::abs(shift) < 3;

  if (summary_.calibrated) {
    totals_ = votedTotals;
    rest_ = binScores(others);
    calibrate(binScores(labelled), slack, closeCall ? 1 : 0.05);
    totals_.positives = summary_.positives;
    counted_ = summary_.positives + summary_.negatives;
    fixed_ = fixed && !others.empty();
    if (!fixed_) level_.prevalence = split(level_.curve).prevalence;
  } else {
    rest_ = consensus.histogram;
    orient(shift, slack, closeCall);
  }
  if (fixed_ || !summary_.calibrated) {
    level_.curve = withMean(consensus.histogram, level_.curve, level_.prevalence);
  }
  if (fixed_ && summary_.calibrated) {
    const double share = votedTotals.positives / labelled.size();
    classWeights_ = classWeights(binScores(labelled), level_.curve, share);
  }
  summary_.flipped = level_.curve.slope < 0;
}

/// Updates the curve, under either sign and either steepness, and averages within the likelier
/// sign.
void LabelFit::calibrate(const BinnedScores& labelled, double slack, double priorOddsOfFlip) {
  const Curve& plain = level_.curve;
  const double factor = std::pow(steeperBy, slack);
  const std::array priors{
      priorAround(plain, slack),
      priorAround({factor * plain.intercept, factor * plain.slope}, slack, factor)};
  Vector logOdds;
  for (const bool flip : {false, true}) {
    for (const bool steeper : {false, true}) {
      const CurveBelief prior = flip ? mirrored(priors[steeper]) : priors[steeper];
      const CurveBelief posterior = fitCurve(labelled, totals_, prior, {});
      hypotheses_.push_back({posterior});
      logOdds.push_back(logEvidence(labelled, totals_, prior, posterior) +
                        flip * std::log(priorOddsOfFlip) + steeper * std::log(priorOddsOfSteeper));
    }
  }

  double rising = 0;
  for (std::size_t h = 0; h < logOdds.size(); ++h) {
    double oddsAgainst = 0;
    for (const double other : logOdds) oddsAgainst += std::exp(other - logOdds[h]);
    hypotheses_[h].chance = 1 / oddsAgainst;
    if (hypotheses_[h].belief.centre.slope >= 0) rising += hypotheses_[h].chance;
  }
  const double likelier = std::max(rising, 1 - rising);
  summary_.settlesSign = likelier > 0.95;
  level_.curve = {};
  for (const auto& [belief, chance] : hypotheses_) {
    if ((belief.centre.slope >= 0) != (rising >= 0.5)) continue;
    level_.curve.intercept += belief.centre.intercept * chance / likelier;
    level_.curve.slope += belief.centre.slope * chance / likelier;
  }
}

/// Labels that were picked by class only turn the curve over, if the positives among them score
/// low.
void LabelFit::orient(double shift, double slack, bool closeCall) {
  const bool flip = summary_.positives > summary_.negatives && shift < (closeCall ? -1 : -2);
  summary_.settlesSign = flip && shift < -2;
  const CurveBelief prior = priorAround(level_.curve, slack);
  hypotheses_ = {{flip ? mirrored(prior) : prior}};
  level_.curve = hypotheses_[0].belief.centre;
  if (fixed_) return;
  const double room = known_.size() + 1;
  level_.prevalence = std::clamp(flip ? 1 - level_.prevalence : level_.prevalence,
                                 summary_.positives / room, 1 - summary_.negatives / room);
}

Curve LabelFit::drawCurve(Random& random) const {
  double left = random.uniform();
  std::size_t h = 0;
  for (; h + 1 < hypotheses_.size() && left > hypotheses_[h].chance; ++h)
    left -= hypotheses_[h].chance;
  const double first = random.normal();
  const Curve curve = hypotheses_[h].belief.at(first, random.normal());
  return fixed_ ? withMean(consensus_.histogram, curve, level_.prevalence) : curve;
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
  SoftLabels labels{.values = Vector(samples, level_.prevalence),
                    .slope = level_.curve.slope,
                    .reliance = priorWorth_ / (counted_ + priorWorth_),
                    .surprises = Vector(samples)};
  for (std::size_t k = 0; k < samples; ++k) {
    if (consensus_.voted[k]) labels.values[k] = level_.curve(consensus_.scores[k]);
    if (!summary_.calibrated || std::isnan(known_[k])) continue;
    // Where a method foresaw the labels better than the consensus, it is credited with doing so on
    // the other samples too, as far as the number of labels warrants.
    labels.surprises[k] = classWeights_[known_[k] == 1] * (known_[k] - labels.values[k]) *
                          unlabelled / (counted_ + priorWorth_);
    labels.values[k] = known_[k];
  }
  return labels;
}

Draws LabelFit::draw(const Evidence& evidence, const Signal& signal, const Vector& aucs,
                     Seed seed) const {
  const double samples = known_.size();
  const double prevalence = std::clamp(level_.prevalence, 0.5 / samples, 1 - 0.5 / samples);
  const double classVariance = prevalence * (1 - prevalence);
  const Split centre = split(level_.curve);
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

  // Drawing in the order of the AUCs keeps the intervals free of the order of the columns.
  const std::vector<std::size_t> order = descendingOrder(aucs);
  Random random(seed);
  Draws draws;
  for (std::size_t count = 0; count < drawCount; ++count) {
    const Split drawn = split(drawCurve(random));
    const double common = random.normal();
    Vector drawnAucs = aucs;
    for (const std::size_t i : order) {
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

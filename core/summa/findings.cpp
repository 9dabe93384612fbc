#include "core/summa/findings.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

constexpr std::size_t fewScores = 20;
constexpr std::int32_t fewGroups = 10;
/// The range of n resamples covers (n − 1)/(n + 1).
constexpr std::size_t fewResamples = 39;

bool runsBackwards(const Findings& findings, std::size_t method) {
  const double prevalence = findings.estimate.prevalence;
  const double ranked = findings.evidence.ranks.columns[method].ranked;
  const double errorAtChance =
      findings.signal.spreads[method] / std::sqrt(ranked * prevalence * (1 - prevalence));
  return findings.estimate.auc[method] < 0.5 - std::max(3 * errorAtChance, 0.05);
}

void noteFewScores(const Findings& findings, Notes& notes) {
  if (findings.samples() <= Findings::fewSamples) return;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < findings.evidence.methods.size(); ++i) {
    if (findings.evidence.ranks.columns[i].ranked < fewScores)
      names.push_back(findings.evidence.methods[i]);
  }
  if (names.empty()) return;
  notes.push_back(
      {.code = "few-scores",
       .severity = Severity::warning,
       .message = concat("Fewer than ", fewScores, " samples were scored by ", quoteList(names),
                         ", so the AUC inferred there is mostly a guess. If a gap means \"below "
                         "the cut-off\", set missing to \"last\"."),
       .method = soleName(names)});
}

void noteBootstrap(const Findings& findings, Notes& notes) {
  notes.push_back({.code = "intervals-sampling-only",
                   .message = "A bootstrap covers sampling noise, not the bias from dependence "
                              "between methods. Unless the verdict is \"consistent\" or labels are "
                              "known, the truth can lie far outside the intervals."});
  const auto& groups = findings.options.groups;
  const bool grouped = groups && *std::max_element(groups->begin(), groups->end()) + 1 < fewGroups;
  if (!grouped && findings.estimate.intervals->resamples >= fewResamples) return;
  notes.push_back(
      {.code = "intervals-too-narrow",
       .severity = Severity::warning,
       .message = concat("With fewer than ",
                         grouped ? counted(fewGroups, "group") : counted(fewResamples, "resample"),
                         " the intervals cover less than 95%. Use more.")});
}

void noteLabels(const KnownLabels& known, std::size_t samples, Notes& notes) {
  const std::string tally =
      concat(counted(known.positives, "positive"), " and ", counted(known.negatives, "negative"));
  if (known.flipped) {
    notes.push_back({.code = "sign-flipped",
                     .severity = Severity::warning,
                     .message =
                         "The known labels contradict most of the methods, so the ranking is "
                         "turned over. Check each method's direction, and that 1 marks the "
                         "class you mean."});
  }
  if (!known.calibrated) {
    notes.push_back(
        {.code = "labels-one-sided",
         .severity = Severity::warning,
         .message = concat("The known labels (", tally,
                           ") look picked for their class or from one "
                           "end of the ranking. They can show which end is positive, but not the "
                           "prevalence or the level of the AUCs, which still come from the scores. "
                           "Label samples from all along the ranking.")});
  } else if (!known.scattered) {
    notes.push_back(
        {.code = "labels-unrepresentative",
         .severity = Severity::warning,
         .message =
             concat("The known labels (", tally,
                    ") lie mostly towards one end of the "
                    "ranking. If they were picked by score, the estimates hold but are "
                    "extrapolated to the other end. If they were picked for their class, the "
                    "prevalence is wrong: give it, or label samples from all along the ranking.")});
  } else if (std::min(known.positives, known.negatives) < KnownLabels::fewInClass &&
             known.positives + known.negatives < samples) {
    notes.push_back(
        {.code = "labels-few",
         .message = concat("The known labels (", tally,
                           ") bound the prevalence if they were picked "
                           "without regard to class, but say little about the AUCs. Label more "
                           "samples, until each class has five or more.")});
  }
}

}  // namespace

bool Findings::signInDoubt() const {
  if (estimate.known && estimate.known->settlesSign) return false;
  const bool againstTheVote =
      options.estimator == Estimator::paper && dot(estimate.weights, signal.loadings) < 0;
  return diagnosis.evidence.closeCall() || againstTheVote;
}

bool Findings::prevalenceContradicted() const {
  if (!options.prevalence || diagnosis.verdict != Verdict::consistent) return false;
  if (signInDoubt() || calibratingLabels() == samples()) return false;
  const double rho = *options.prevalence;
  const double sign = estimate.known && estimate.known->flipped ? -1 : 1;
  const double due = sign * (1 - 2 * rho) / std::sqrt(rho * (1 - rho));
  // Beyond the sampling error, the skew of a rare class is measured only to within a good part.
  const double allowed = 4 * signal.skew->standardError + 0.1 + 0.3 * std::abs(due);
  return std::abs(signal.skew->value - due) > allowed;
}

Dependence describeDependence(const Findings& findings) {
  const std::vector<std::string>& methods = findings.evidence.methods;
  Dependence dependence{.redundancy = findings.signal.redundancy};
  for (const auto& group : findings.diagnosis.groups) {
    auto& names = dependence.groups.emplace_back();
    for (const std::size_t member : group) names.push_back(methods[member]);
  }
  for (std::size_t i = 0; i < methods.size(); ++i) {
    dependence.effectiveMethods += 1 / dependence.redundancy[i];
    if (runsBackwards(findings, i)) dependence.backwards.push_back(methods[i]);
  }
  return dependence;
}

Notes noteFindings(const Findings& findings, const Dependence& dependence) {
  Notes notes;
  if (findings.samples() <= Findings::fewSamples) {
    notes.push_back(
        {.code = "few-samples",
         .severity = Severity::warning,
         .message = concat("With ", findings.samples(),
                           " samples the inferred weights "
                           "are noisy, and mean rank may serve better. Compare the two.")});
  }
  noteFewScores(findings, notes);
  if (findings.signInDoubt()) {
    notes.push_back({.code = "sign-close-call",
                     .severity = Severity::warning,
                     .message =
                         "Which end is positive is a close call: about as many methods point "
                         "one way as the other, so the ranking may be upside down. Set each "
                         "method's direction, or give a few known labels."});
  }
  if (const auto& names = dependence.backwards; !names.empty()) {
    const bool one = names.size() == 1;
    notes.push_back(
        {.code = "backwards-method",
         .message = concat(quoteList(names), one ? " seems" : " seem",
                           " to run backwards, with an AUC "
                           "below 0.5. The ensemble allows for that. If low scores mean positive "
                           "there, set the direction to \"lower\"."),
         .method = soleName(names)});
  }
  if (findings.estimate.known) noteLabels(*findings.estimate.known, findings.samples(), notes);
  if (findings.prevalenceContradicted()) {
    notes.push_back(
        {.code = "prevalence-contradicted",
         .severity = Severity::warning,
         .message = "The scores point to another prevalence than the one given, and the AUCs and "
                    "the probabilities rest on it. Check that it is the share of positives among "
                    "these samples, or leave it out to see the inferred one."});
  }
  if (findings.options.bootstrap > 0) noteBootstrap(findings, notes);
  return notes;
}

}  // namespace summa

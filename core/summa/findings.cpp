#include "core/summa/findings.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

bool runsBackwards(const Findings& findings, std::size_t method) {
  const double prevalence = findings.estimate.prevalence;
  const double ranked = findings.evidence.ranks.columns[method].ranked;
  const double errorAtChance =
      findings.signal.spreads[method] / std::sqrt(ranked * prevalence * (1 - prevalence));
  return findings.estimate.auc[method] < 0.5 - std::max(3 * errorAtChance, 0.05);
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
  } else if (std::min(known.positives, known.negatives) < 5 &&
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
         .method = one ? std::optional(names[0]) : std::nullopt});
  }
  if (findings.estimate.known) noteLabels(*findings.estimate.known, findings.samples(), notes);
  if (findings.options.bootstrap > 0) {
    notes.push_back({.code = "intervals-sampling-only",
                     .message =
                         "A bootstrap covers sampling noise, not the bias from dependence "
                         "between methods. Unless the verdict is \"consistent\" or labels are "
                         "known, the truth can lie far outside the intervals."});
  }
  return notes;
}

}  // namespace summa

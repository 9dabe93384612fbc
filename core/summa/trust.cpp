#include "core/summa/trust.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

using enum AdviceLevel;

/// About this many labels bring the AUCs and the prevalence within 0.05.
constexpr std::size_t enoughLabels = 40;

double rounded(double value) { return std::round(value * 100) / 100 + 0.0; }

std::string describeExcess(const ExcessTest& excess) {
  return concat("excess ", rounded(excess.value), " ± ", rounded(2 * excess.standardError));
}

std::string whyDependent(const Diagnosis& diagnosis) {
  std::string reason = "The methods are not independent given the class:";
  if (diagnosis.sharedFactor) {
    reason +=
        concat(" they share something beyond it (", describeExcess(*diagnosis.evidence.excess),
               ", where independent methods give 0)", diagnosis.uneven ? ", and" : "");
  }
  if (!diagnosis.groups.empty()) {
    reason += concat(" ", counted(diagnosis.groups.size(), "group"), " of them ",
                     diagnosis.groups.size() == 1 ? "makes" : "make", " the same mistakes");
  } else if (diagnosis.uneven) {
    reason += " some pairs agree more than one shared signal explains";
  }
  return reason + ".";
}

std::string whyInconclusive(const Findings& findings) {
  const TrustEvidence& evidence = findings.diagnosis.evidence;
  if (findings.weakSignal) return "The methods agree too little to show what they share.";
  if (findings.evidence.methods.size() < 4) {
    return "Three methods always fit the model, so their independence cannot be tested.";
  }
  if (findings.samples() < fewestSamplesToPass) {
    return concat("With ", findings.samples(), " samples, dependence cannot be ruled out.");
  }
  if (!evidence.excess || !evidence.residual) {
    return "Too few samples were scored by four informative methods to test their independence.";
  }
  return concat(
      "Dependence is neither shown nor ruled out: methods of this strength need more samples (",
      describeExcess(*evidence.excess), "; harm begins near ", rounded(evidence.excess->tolerance),
      ").");
}

std::string summarise(const Findings& findings) {
  const Diagnosis& diagnosis = findings.diagnosis;
  if (diagnosis.verdict == Verdict::dependent) return whyDependent(diagnosis);
  if (diagnosis.verdict == Verdict::inconclusive) return whyInconclusive(findings);
  return concat(
      "The methods behave as if they share nothing but the class, and there are enough "
      "samples to rule out harmful dependence (",
      describeExcess(*diagnosis.evidence.excess), ").");
}

Advice onRanking(const Findings& findings) {
  if (findings.weakSignal) return {doubt, "The methods barely agree, so the ranking may be noise."};
  if (findings.signInDoubt()) {
    return {doubt, "The ranking may be upside down: about as many methods point each way."};
  }
  if (findings.samples() <= Findings::fewSamples) {
    return {caution, "With so few samples the weights are noisy, and mean rank may serve better."};
  }
  if (const auto& top = findings.options.top; top && *top < findings.evidence.methods.size()) {
    return {caution, "The ranking leaves methods out, and is often better with all of them."};
  }
  if (findings.diagnosis.verdict != Verdict::dependent) {
    return {trust, "The ranking should be about as good as mean rank, or better."};
  }
  if (findings.options.estimator == Estimator::paper) {
    return {caution,
            "The paper's weights favour methods that resemble each other, so the ranking "
            "can be worse than mean rank."};
  }
  if (findings.signal.caution > 0.5) {
    return {caution,
            "The methods follow several signals. The ranking follows the one that most "
            "of them share, which need not be your class."};
  }
  return {trust,
          "The ranking allows for near-copies, and should be about as good as mean rank or "
          "better. A mistake that all methods share stays in it."};
}

Advice onMethodOrder(const Findings& findings) {
  if (findings.weakSignal || findings.signInDoubt()) {
    return {doubt, "The order of the methods rests on a signal that is not established."};
  }
  switch (findings.diagnosis.verdict) {
    case Verdict::consistent:
      return {trust, "The order of the methods is reliable, except between close AUCs."};
    case Verdict::inconclusive:
      return {caution,
              "Large differences between methods are probably real; small ones may be noise."};
    case Verdict::dependent:
      break;
  }
  return {findings.options.estimator == Estimator::paper ? doubt : caution,
          "The order of the methods is a rough guide. It rewards agreement, so a method that is "
          "right where the others are wrong is underrated."};
}

/// For the AUCs' level and the prevalence, which stand or fall together.
Advice onLevel(const Findings& findings, const char* subject, const char* underDependence) {
  const std::size_t labels = findings.calibratingLabels();
  const Verdict verdict = findings.diagnosis.verdict;
  if (labels > 0 && (verdict != Verdict::consistent || labels >= enoughLabels)) {
    const KnownLabels& known = *findings.estimate.known;
    const std::string setBy = concat(subject, " is set by ", counted(labels, "known label"));
    if (!known.scattered) {
      return {caution, setBy +
                           " from mostly one end of the ranking. Go by its interval, unless they "
                           "were picked for their class."};
    }
    if (labels < enoughLabels ||
        std::min(known.positives, known.negatives) < KnownLabels::fewInClass) {
      return {caution, setBy + ", too few or too one-sided to settle it. Go by its interval."};
    }
    return {trust, setBy + ". Its interval shows what they leave open."};
  }
  if (findings.weakSignal || findings.signInDoubt()) {
    return {doubt, concat(subject, " cannot be told from these scores.")};
  }
  if (verdict == Verdict::dependent) return {doubt, underDependence};
  if (verdict == Verdict::consistent)
    return {trust, concat(subject, " can be taken as it stands.")};
  return {caution,
          concat(subject, " holds only if the methods are independent, which is not shown.")};
}

std::vector<std::string> nextSteps(const Findings& findings) {
  const Diagnosis& diagnosis = findings.diagnosis;
  const bool paper = findings.options.estimator == Estimator::paper;
  std::vector<std::string> steps;
  const auto suggest = [&](bool applies, const char* step) {
    if (applies) steps.emplace_back(step);
  };
  suggest(findings.signInDoubt(), "Check which end of each method's scores means positive.");
  suggest(paper && diagnosis.verdict == Verdict::dependent,
          "Use the robust estimator, which allows for dependence.");
  suggest(findings.samples() <= Findings::fewSamples, "Compare the ranking with mean rank.");
  suggest(diagnosis.verdict != Verdict::consistent && findings.calibratingLabels() < enoughLabels &&
              findings.calibratingLabels() < findings.samples(),
          "Label about 40 samples from all along the ranking, and give them as known labels.");
  suggest(diagnosis.verdict == Verdict::dependent,
          "Add a method of another kind: it helps more than another of the same.");
  suggest(diagnosis.verdict == Verdict::inconclusive, "Add samples or methods.");
  suggest(findings.options.bootstrap == 0,
          "Run a bootstrap to see how far sampling noise moves the estimates.");
  return steps;
}

}  // namespace

Trust adviseOn(const Findings& findings) {
  Trust result{
      .verdict = findings.diagnosis.verdict,
      .summary = summarise(findings),
      .ranking = onRanking(findings),
      .methodOrder = onMethodOrder(findings),
      .aucLevel = onLevel(findings, "The level of the AUCs",
                          "All AUCs may be too high or too low together, by 0.1 or more: without "
                          "labels, what the methods share cannot be told from skill."),
      .prevalence = onLevel(findings, "The prevalence",
                            "The prevalence, and the probabilities with it, may be far off. A rare "
                            "class usually comes out much too common."),
      .nextSteps = nextSteps(findings),
      .evidence = findings.diagnosis.evidence};
  if (findings.calibratingLabels() == findings.samples()) {
    result.methodOrder =
        result.aucLevel = {trust, "Every label is known, so the AUCs are measured."};
    result.prevalence = {trust, "Every label is known, so the prevalence is counted."};
  } else if (findings.prevalenceContradicted()) {
    result.aucLevel = {doubt, "The AUCs rest on a prevalence that the scores contradict."};
    result.prevalence = {
        doubt, "The prevalence is the one that you gave, but the scores point to another."};
  } else if (findings.options.prevalence) {
    result.prevalence = {trust, "The prevalence is the one that you gave."};
  }
  return result;
}

}  // namespace summa

#pragma once

#include <string>
#include <vector>

#include "core/summa/options.hpp"
#include "core/summa/robust/diagnosis.hpp"

namespace summa {

struct Dependence {
  std::vector<std::vector<std::string>> groups;
  Vector redundancy;
  double effectiveMethods = 0;
  std::vector<std::string> backwards;
};

/// A finished estimate and all that is known about it.
struct Findings {
  const Evidence& evidence;
  const Signal& signal;
  const Diagnosis& diagnosis;
  const Estimate& estimate;
  const SummaOptions& options;
  /// Whether the methods agree no more than chance allows.
  bool weakSignal = false;

  /// Up to this many samples, learnt weights are too noisy to count on.
  static constexpr std::size_t fewSamples = 50;

  std::size_t samples() const { return evidence.ranks.samples; }
  /// How many known labels set the level of the estimate.
  std::size_t calibratingLabels() const {
    const auto& known = estimate.known;
    return known && known->calibrated ? known->positives + known->negatives : 0;
  }
  /// Whether the ranking may be upside down.
  bool signInDoubt() const;
  /// Whether scores that passed as independent rule out the prevalence that was given.
  bool prevalenceContradicted() const;
};

/// With an entry for each method of the evidence.
Dependence describeDependence(const Findings& findings);

/// The notes that the findings call for.
Notes noteFindings(const Findings& findings, const Dependence& dependence);

}  // namespace summa

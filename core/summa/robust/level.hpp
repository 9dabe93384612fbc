// From the shared signal to the class: how common it is, and how closely the consensus follows it.
#pragma once

#include <optional>

#include "core/summa/robust/consensus.hpp"
#include "core/summa/robust/diagnosis.hpp"

namespace summa {

struct Level {
  double prevalence = 0.5;
  /// On the consensus's standardised scores.
  Curve curve;
};

Level inferLevel(const Evidence& evidence, const Signal& signal, const Diagnosis& diagnosis,
                 const Consensus& consensus, std::optional<double> knownPrevalence);

}  // namespace summa

// Whether the methods are independent given the class.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/summa/robust/residuals.hpp"
#include "core/summa/robust/signal.hpp"

namespace summa {

enum class Verdict { consistent, dependent, inconclusive };

/// Below this many samples the tests' standard errors cannot be relied on to pass a table.
inline constexpr std::size_t fewestSamplesToPass = 100;

struct ExcessTest : Measurement {
  /// The excess that would inflate the AUCs' distance from ½ by about a twentieth.
  double tolerance = 0;

  /// The far end of its 95% interval, in tolerances.
  double worstCase() const { return (std::abs(value) + 2 * standardError) / tolerance; }
};

struct TrustEvidence {
  std::optional<ExcessTest> excess;
  std::optional<ResidualTest> residual;
  double signMargin = 0;

  bool closeCall() const { return signMargin < 0.25; }
};

struct Diagnosis {
  Verdict verdict = Verdict::inconclusive;
  TrustEvidence evidence;
  /// Whether all methods share something beyond the class.
  bool sharedFactor = false;
  /// Whether some methods go together more than others.
  bool uneven = false;
  std::vector<std::vector<std::size_t>> groups;
  /// Whether the moments leave the prevalence so uncertain that the likelihood should refine it.
  bool vaguePrevalence = true;
};

Diagnosis diagnose(const Evidence& evidence, const Signal& signal);

}  // namespace summa

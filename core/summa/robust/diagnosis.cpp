#include "core/summa/robust/diagnosis.hpp"

#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

// With enough samples any real table fails a test, so a finding must also be large enough to
// matter.
constexpr double slightestExcess = 0.1;
constexpr double slightestResidual = 0.05;

/// The standard errors of the prevalence up to which a table can pass, and needs no refinement.
constexpr double passablePrevalenceError = 0.04;
constexpr double smallPrevalenceError = 0.015;

ExcessTest testExcess(const Measurement& excess, const Measurement& skew) {
  // A shared factor that inflates the loadings by 1 + ε adds about (8 + 2·skew²)·ε to the excess.
  return {excess, 0.05 * (8 + 2 * square(skew.value))};
}

/// From ρ = ½ − ½·s/√(s² + 4), at the end of the skew's interval where ρ is most sensitive.
double prevalenceError(const Measurement& skew) {
  const double nearest = std::max(std::abs(skew.value) - skew.standardError, 0.0);
  return 2 * skew.standardError / std::pow(square(nearest) + 4, 1.5);
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence, const Signal& signal) {
  const Residuals residuals(signal.correlations, evidence.covariance.overlap, signal.fit.sharp);
  Diagnosis diagnosis{
      .evidence = {.residual = residuals.test(), .signMargin = signal.fit.signMargin},
      .groups = residuals.groups()};
  const auto& residual = diagnosis.evidence.residual;
  diagnosis.uneven = !diagnosis.groups.empty() ||
                     (residual && residual->z > 4 && residual->size > slightestResidual);
  const double vagueness = signal.skew ? prevalenceError(*signal.skew) : 1;
  diagnosis.vaguePrevalence = vagueness > smallPrevalenceError;

  bool harmRuledOut = false;
  if (signal.excess) {
    const ExcessTest excess = testExcess(*signal.excess, *signal.skew);
    diagnosis.evidence.excess = excess;
    diagnosis.sharedFactor = excess.value > std::max(3.5 * excess.standardError, slightestExcess);
    harmRuledOut = excess.worstCase() < 1;
  }

  if (diagnosis.sharedFactor || diagnosis.uneven) {
    diagnosis.verdict = Verdict::dependent;
  } else if (harmRuledOut && residual && vagueness < passablePrevalenceError &&
             evidence.ranks.samples >= fewestSamplesToPass) {
    diagnosis.verdict = Verdict::consistent;
  }
  return diagnosis;
}

}  // namespace summa

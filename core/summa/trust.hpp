// A diagnosis in plain sentences: what to believe, and what to do next.
#pragma once

#include <string>
#include <vector>

#include "core/summa/findings.hpp"

namespace summa {

enum class AdviceLevel { trust, caution, doubt };

struct Advice {
  AdviceLevel level = AdviceLevel::caution;
  std::string message;
};

struct Trust {
  Verdict verdict = Verdict::inconclusive;
  std::string summary;
  Advice ranking;
  Advice methodOrder;
  Advice aucLevel;
  Advice prevalence;
  std::vector<std::string> nextSteps;
  TrustEvidence evidence;
};

Trust adviseOn(const Findings& findings);

}  // namespace summa

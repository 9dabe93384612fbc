#include "core/common/random.hpp"
#include "core/labels/dawid_skene.hpp"
#include "core/labels/evaluate_labels.hpp"
#include "core/labels/sml.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

TEST_CASE("SML and Dawid-Skene find the skill of a crowd with gaps, and beat its majority") {
  const Vector accuracies{0.95, 0.8, 0.6, 0.6, 0.55};
  Random random(1);
  Vector truth(5000);
  for (double& label : truth) label = random.uniform() < 0.3;
  LabelColumns crowd;
  for (const double accuracy : accuracies) {
    crowd.methods.push_back(concat("m", crowd.methods.size()));
    for (double& label : crowd.columns.emplace_back(truth)) {
      if (random.uniform() > accuracy) label = 1 - label;
      if (random.uniform() < 0.1) label = gap;
    }
  }

  const SmlResult spectral = sml(crowd);
  checkClose(spectral.balancedAccuracies, accuracies, 0.06);
  DawidSkene fit(crowd);
  while (fit.step() < 1) {
  }
  checkClose(fit.result().accuracies, accuracies, 0.06);

  const auto accuracyOf = [&](const LabelConsensus& result) {
    return evaluateLabels(Vector(result.labels.begin(), result.labels.end()), truth).accuracy;
  };
  CHECK(accuracyOf(spectral) > accuracyOf(majorityVote(crowd)) + 0.03);
  CHECK(accuracyOf(fit.result()) > accuracyOf(majorityVote(crowd)) + 0.03);
}

}  // namespace
}  // namespace summa

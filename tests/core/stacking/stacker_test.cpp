#include "core/stacking/stacker.hpp"

#include "core/simulation/simulate.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

StackResult stackAll(const LabelColumns& input, const Vector& truth, const StackOptions& options) {
  Stacker stacker(input, truth, options);
  while (stacker.step() < 1) {
  }
  return stacker.finish();
}

TEST_CASE("a fold's predictions are those of a fit that never saw its labels") {
  const Simulation drawn = simulate({.samples = 120, .aucs = Vector{0.9, 0.7, 0.6}});
  LabelColumns input{{drawn.methods, drawn.columns}};
  input.columns[1][7] = gap;
  for (const Learner learner : {Learner::logistic, Learner::naiveBayes, Learner::joint}) {
    const StackResult result = stackAll(input, drawn.truth, {.learner = learner});
    Vector hidden = drawn.truth;
    for (std::size_t k = 0; k < hidden.size(); ++k)
      hidden[k] = result.folds[k] == 0 ? gap : hidden[k];
    const StackModel blind = stackAll(input, hidden, {.learner = learner}).model;
    const Vector scores = predictStack(blind, input.columns).scores;
    for (std::size_t k = 0; k < hidden.size(); ++k) {
      if (result.folds[k] == 0) CHECK(std::abs(result.scores[k] - scores[k]) < 1e-6);
    }
  }
}

}  // namespace
}  // namespace summa

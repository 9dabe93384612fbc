#include "core/pools/beliefs.hpp"
#include "core/pools/pool.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

TEST_CASE("on single classes, Dempster's rule is the Bayesian product") {
  const Columns table{{"x:a", "x:b", "y:a", "y:b"}, {{0.8}, {0.2}, {0.6}, {0.4}}};
  const Beliefs beliefs =
      combineBeliefs({{{{{"a"}, 0.8}, {{"b"}, 0.2}}}, {{{{"a"}, 0.6}, {{"b"}, 0.4}}}});
  checkClose(beliefs.pignistic, {6.0 / 7, 1.0 / 7});
  checkClose(poolTable(table, {.rule = PoolRule::bayesian}).probabilities[0], {6.0 / 7});
}

TEST_CASE("a set can hold all of 64 classes") {
  BeliefOptions options{.classes = std::vector<std::string>{}};
  for (std::size_t c = 0; c < maxBeliefClasses; ++c) options.classes->push_back(concat(c));
  options.reliability.otherwise = 0.5;
  // A quarter each on the last class and on the 63 others, and a half on all.
  const double expected = 0.25 + 0.5 / 64;
  const BeliefSource source{{{{"63"}, 0.5}}, true};
  CHECK(combineBeliefs({source}, options).pignistic[63] == doctest::Approx(expected));
  checkClose(combineOneVersusAll({{"63"}, {{0.5}}}, options).probabilities[63], {expected});
}

}  // namespace
}  // namespace summa

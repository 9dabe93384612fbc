#include "core/metrics/evaluate.hpp"

#include "core/common/maths.hpp"
#include "core/metrics/auc.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

const Vector scores{0.9, 0.7, 0.7, 0.4, 0.2, gap, 0.8};
const Vector truth{1, 1, 0, 1, 0, 1, gap};

TEST_CASE("a small example, worked by hand") {
  const Evaluation result = evaluate(scores, truth);
  // Of the six pairs four are in order, one is tied and one is reversed.
  CHECK(result.auc == doctest::Approx(4.5 / 6));
  CHECK(auc(scores, truth) == doctest::Approx(4.5 / 6));
  CHECK(result.averagePrecision == doctest::Approx((1 + 2.0 / 3 + 3.0 / 4) / 3));
  CHECK(result.balancedAccuracy == doctest::Approx((2.0 / 3 + 0.5) / 2));
  checkClose(result.roc.falsePositiveRate, {0, 0, 0.5, 0.5, 1});
  checkClose(result.roc.truePositiveRate, {0, 1.0 / 3, 2.0 / 3, 1, 1});
  checkClose(result.precisionRecall.selected, {1, 3, 4, 5});
}

TEST_CASE("direction and gaps change the order that is measured") {
  CHECK(evaluate(scores, truth, {.direction = Direction::lower}).auc == doctest::Approx(1.5 / 6));
  CHECK(evaluate(scores, truth, {.missing = Missing::last}).auc == doctest::Approx(4.5 / 8));
}

TEST_CASE("a long curve is thinned but keeps its top and its end") {
  Vector many, labels;
  for (int k = 0; k < 5000; ++k) {
    many.push_back(-k);
    labels.push_back(k % 3 == 0);
  }
  const Vector selected = evaluate(many, labels, {.maxPoints = 100}).precisionRecall.selected;
  CHECK(selected.size() == 100);
  CHECK(selected[9] == 10);
  CHECK(selected.back() == 5000);
}

TEST_CASE("a truth that cannot be used is refused") {
  CHECK(errorCode([] { evaluate({1, 2}, {1, 1}); }) == "one-class");
  CHECK(errorCode([] { evaluate({1, 2}, {1, 2}); }) == "invalid-labels");
  CHECK(errorCode([] { evaluate({1, 2}, {1}); }) == "invalid-labels");
}

TEST_CASE("DeLong's standard error, worked by hand") {
  // The first is perfect. The second places the positives at 1, 1 and 1/2 and the negatives at
  // 2/3 and 1, so the differences have the variances 1/12 and 1/18.
  const AucComparison result = compareAucs({5, 4, 3, 2, 1}, {5, 4, 2, 3, 1}, {1, 1, 1, 0, 0});
  CHECK(result.difference == doctest::Approx(1.0 / 6));
  CHECK(square(result.standardError) == doctest::Approx(1.0 / 12 / 3 + 1.0 / 18 / 2));
  CHECK(result.interval[1] == doctest::Approx(1.0 / 6 + 1.959964 * std::sqrt(1.0 / 18)));
}

}  // namespace
}  // namespace summa

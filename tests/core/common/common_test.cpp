#include "core/common/class_columns.hpp"
#include "core/common/maths.hpp"
#include "core/common/random.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("normal quantiles match the tables") {
  CHECK(normalQuantile(0.5) == doctest::Approx(0).epsilon(1e-14));
  CHECK(normalQuantile(0.975) == doctest::Approx(1.959963984540054).epsilon(1e-13));
  CHECK(normalQuantile(1e-10) == doctest::Approx(-6.361340902404056).epsilon(1e-13));
}

TEST_CASE("the generator is SplitMix64 on every platform") {
  // The mix of 0 is 0, so seed 0 gives the published sequence for the state 0.
  Random random(0);
  CHECK(random.bits() == 0xE220A8397B1DCDAF);
  CHECK(random.bits() == 0x6E789E6AA1B965F4);
}

TEST_CASE("a long name is cut between characters") {
  const std::string start(59, 'a');
  CHECK(quote(start + "éb") == "\"" + start + "…\"");
  CHECK(quoteList(Names{"a", "b", "c"}) == R"("a", "b" and "c")");
  CHECK(quoteList(Names{"a", "b", "c"}, 1) == R"("a" and 2 more)");
}

TEST_CASE("method:class names make a grid in any order") {
  const ClassColumns grid = splitClassColumns(Names{"x:y:cat", "svm:dog", "svm:cat", "x:y:dog"});
  CHECK(grid.methods == Names{"x:y", "svm"});
  CHECK(grid.classes == Names{"cat", "dog"});
  CHECK(grid.column == std::vector<std::vector<std::size_t>>{{0, 3}, {2, 1}});
  CHECK(errorCode([] { splitClassColumns(Names{"a:x", "a:y", "b:x"}); }) == "not-class-columns");
}

}  // namespace
}  // namespace summa

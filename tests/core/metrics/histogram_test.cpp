#include "core/metrics/histogram.hpp"

#include <limits>

#include "tests/core/checks.hpp"

namespace summa {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

TEST_CASE("a value on an edge falls in the upper bin, and the greatest in the last") {
  const Histogram result = histogram({0, 1, 1.5, 2, 4, gap, infinity}, {.bins = 4});
  checkClose(result.edges, {0, 1, 2, 3, 4});
  checkClose(result.counts, {1, 2, 1, 1});
}

TEST_CASE("a histogram leaves out what lies beyond its range") {
  checkClose(histogram({-1, 0, 0.7, 1, 3}, {.bins = 2, .range = {{0, 1}}}).counts, {1, 2});
}

TEST_CASE("a histogram of no value, one value or the widest range has finite edges") {
  checkClose(histogram({gap}, {.bins = 1}).edges, {0, 1});
  checkClose(histogram({7, 7}, {.bins = 1}).edges, {6.5, 7.5});
  checkClose(histogram({-1.7e308, 1.7e308}, {.bins = 2}).edges, {-1.7e308, 0, 1.7e308});
}

TEST_CASE("a histogram refuses no bins and a backward range") {
  CHECK(errorCode([] { histogram({1}, {.bins = 0}); }) == "invalid-option");
  CHECK(errorCode([] { histogram({1}, {.range = {{1, 0}}}); }) == "invalid-option");
}

}  // namespace
}  // namespace summa

#include "core/ranks/ordering.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "core/common/random.hpp"
#include "tests/core/checks.hpp"

namespace summa {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The definition: one more than the count of higher scores, plus half of the other equal ones.
Vector midranksByCounting(const Vector& scores) {
  Vector sorted;
  std::copy_if(scores.begin(), scores.end(), std::back_inserter(sorted),
               [](double s) { return !std::isnan(s); });
  std::sort(sorted.begin(), sorted.end(), std::greater());
  Vector ranks;
  for (const double score : scores) {
    const auto [first, last] =
        std::equal_range(sorted.begin(), sorted.end(), score, std::greater());
    ranks.push_back(std::isnan(score) ? gap : (first - sorted.begin()) + (last - first + 1) / 2.0);
  }
  return ranks;
}

TEST_CASE("midranks share ties, keep gaps and order the infinities") {
  checkClose(midranks(Vector{2, gap, -infinity, 2, infinity, 0.0, -0.0}),
             {2.5, gap, 6, 2.5, 1, 4.5, 4.5});
  CHECK(midranks(Vector{}).empty());
}

TEST_CASE("the radix sort is exact on awkward columns") {
  Random random(7);
  double counter = 0;
  const std::pair<std::string, std::function<double()>> kinds[] = {
      {"gaussian", [&] { return random.normal(); }},
      {"ties", [&] { return std::round(3 * random.normal()); }},
      {"constant", [] { return 4.0; }},
      {"ascending", [&] { return ++counter; }},
      {"descending", [&] { return --counter; }},
      {"heavy tails", [&] { return random.normal() * std::exp(150 * random.normal()); }},
      {"subnormal", [&] { return (random.below(500) - 250.0) * 5e-324; }},
      {"gaps", [&] { return random.uniform() < 0.4 ? gap : random.normal(); }},
      {"neighbouring doubles among outliers",
       [&] {
         return random.uniform() < 0.02 ? 1e300 * random.normal() : 1 + random.below(900) * 0x1p-52;
       }},
  };
  for (const auto& kind : kinds) {
    for (const std::size_t count : {1, 2, 159, 160, 5000}) {
      INFO(kind.first, ", ", count);
      Vector scores(count);
      std::generate(scores.begin(), scores.end(), kind.second);
      checkClose(midranks(scores), midranksByCounting(scores), 0);
    }
  }
}

TEST_CASE("a column too long for the cache is sorted exactly, and ties keep their input order") {
  Random random(8);
  Vector scores(140'000);
  for (double& score : scores) {
    const std::size_t kind = random.below(3);
    const double x = random.normal();
    score = kind == 0 ? x : kind == 1 ? std::round(20 * x) : 1 + 1e-13 * x;
  }
  for (std::size_t k = 0; k < scores.size(); k += 100) {
    scores[k] = k % 200 == 0 ? gap : -gap;
    scores[k + 1] = k % 200 == 0 ? infinity : -infinity;
  }
  const Ordering ordering(scores, Direction::lower);
  REQUIRE(ordering.size() == scores.size() / 100 * 99);
  std::size_t faults = 0;
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    faults += std::isnan(scores[ordering[from]]);
    faults += from > 0 && scores[ordering[from - 1]] >= scores[ordering[from]];
    for (std::size_t place = from + 1; place < to; ++place) {
      faults += scores[ordering[place]] != scores[ordering[from]] ||
                ordering[place] <= ordering[place - 1];
    }
  });
  CHECK(faults == 0);
}

}  // namespace
}  // namespace summa

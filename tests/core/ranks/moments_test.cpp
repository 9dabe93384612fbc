#include "core/ranks/moments.hpp"

#include <algorithm>

#include "core/ranks/covariance.hpp"
#include "tests/core/checks.hpp"
#include "tests/core/ranks/explicit_ranks.hpp"

namespace summa {
namespace {

Vector centred(const RankColumn& column) {
  Vector values;
  for (const int offset : column.offsets) values.push_back(offset * column.unit());
  return values;
}

Vector rankOne(const Vector& scores, const RankingOptions& options = {}) {
  return centred(rankAll({{"a"}, {scores}}, options).columns[0]);
}

TEST_CASE("ranks follow the direction and the meaning of gaps") {
  const Vector scores{3, gap, 9, 3, gap, 1};
  // Ranks 2.5, 1, 2.5 and 4 of four, stretched by 6/4.
  checkClose(rankOne(scores), {0, 0, -2.25, 0, 0, 2.25});
  checkClose(rankOne(scores, {.direction = {Direction::lower}}), {0, 0, 2.25, 0, 0, -2.25});
  checkClose(rankOne(scores, {.missing = {Missing::last}}), {-1, 2, -2.5, -1, 2, 0.5});
}

TEST_CASE("random ties give each rank once, within the tie, and repeat with the seed") {
  Vector scores(41, 0);
  scores[7] = 1;
  const Vector ranks = rankOne(scores, {.ties = Ties::random});
  CHECK(ranks[7] == -20);
  CHECK(ranks == rankOne(scores, {.ties = Ties::random}));
  CHECK(ranks != rankOne(scores, {.ties = Ties::random, .seed = 2}));
  Vector sorted = ranks;
  std::sort(sorted.begin(), sorted.end());
  for (std::size_t k = 0; k < sorted.size(); ++k) CHECK(sorted[k] == k - 20.0);
}

TEST_CASE("the tiled covariance equals the mean products, whatever is left over from a tile") {
  for (const std::size_t methods : {1, 3, 4, 7}) {
    for (const double gaps : {0.0, 0.3}) {
      const Columns table = smallTable(259, methods, gaps);
      const auto ranks = explicitRanks(table);
      const Covariance actual = covariance(rankAll(table));
      for (std::size_t cell = 0; cell < methods * methods; ++cell) {
        const Moment expected = explicitMoment(ranks, {cell / methods, cell % methods});
        CHECK(actual.values.cells()[cell] == doctest::Approx(expected.mean).epsilon(1e-12));
        CHECK(actual.overlap.cells()[cell] == expected.overlap);
      }
    }
  }
}

TEST_CASE("the O(NM) third moment equals least squares on the explicit tensor") {
  const Vector v{0.5, -0.2, 0.4, 0.1, 0.7};
  for (const double gaps : {0.0, 0.3}) {
    const Columns table = smallTable(530, v.size(), gaps);
    const auto ranks = explicitRanks(table);
    double cross = 0, squares = 0;
    forEachTriple(v.size(), [&](std::size_t i, std::size_t j, std::size_t l) {
      if (!distinct(i, j, l)) return;
      const Moment entry = explicitMoment(ranks, {i, j, l});
      cross += entry.overlap * entry.mean * v[i] * v[j] * v[l];
      squares += entry.overlap * square(v[i] * v[j] * v[l]);
    });
    CHECK(MomentTerms(rankAll(table), v).scale(3) ==
          doctest::Approx(cross / squares).epsilon(1e-10));
  }
}

TEST_CASE("projecting on the columns is the product with the centred ranks") {
  const Columns table = smallTable(515, 2);
  const auto ranks = explicitRanks(table);
  const Vector& values = table.columns[0];
  checkClose(projectOnColumns(rankAll(table), values),
             {dot(ranks[0], values), dot(ranks[1], values)});
}

}  // namespace
}  // namespace summa

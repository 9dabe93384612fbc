// On centred columns the two centres lie on one line through the origin, so a clustering is a cut
// across a direction. The starts are such cuts, not samples: the order of the rows cannot matter.
#include "core/combine/two_means.hpp"

#include <algorithm>

#include "core/common/maths.hpp"

namespace summa {
namespace {

constexpr std::size_t maxIterations = 300;
/// Starts are made until they have read about this many cells in each iteration.
constexpr double cellsForStarts = 2e7;
constexpr double maxStarts = 20;

struct Split {
  Vector direction;             ///< Unit length, from the lower centre to the upper.
  double lower = 0, upper = 0;  ///< The centres' places along it.
  /// The sum of squares between the clusters, which k-means maximises.
  double separation = 0;

  double boundary() const { return (lower + upper) / 2; }
};

Vector project(const std::vector<Vector>& columns, const Vector& direction) {
  Vector places(columns.front().size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t k = 0; k < places.size(); ++k) places[k] += direction[i] * columns[i][k];
  }
  return places;
}

/// Lloyd's algorithm, from the samples whose places lie past a boundary.
Split refine(const std::vector<Vector>& columns, Vector places, double boundary) {
  const double samples = places.size();
  Split split;
  for (std::size_t iteration = 0; iteration < maxIterations; ++iteration) {
    for (double& place : places) place = place > boundary;
    const double above = sum(places);
    if (above == 0 || above == samples) break;
    Split next;
    for (const Vector& column : columns) next.direction.push_back(dot(column, places));
    const double length = normalise(next.direction);
    next.upper = length / above;
    next.lower = -length / (samples - above);
    next.separation = length * (next.upper - next.lower);
    if (next.separation <= split.separation) break;
    split = std::move(next);
    places = project(columns, split.direction);
    boundary = split.boundary();
  }
  return split;
}

/// The first start cuts the sum of the scores at its mean; the others cut random directions.
Split bestSplit(const std::vector<Vector>& columns, Seed seed) {
  const double cells = static_cast<double>(columns.size()) * columns.front().size();
  const double starts = std::clamp(cellsForStarts / cells, 2.0, maxStarts);
  Random random(seed);
  Split best;
  Vector direction(columns.size(), 1);
  for (int start = 0; start < starts; ++start) {
    Vector places = project(columns, direction);
    const double farthest = *std::max_element(places.begin(), places.end());
    const double boundary = start > 0 && start % 2 == 0 ? random.uniform() * farthest : 0;
    Split split = refine(columns, std::move(places), boundary);
    if (split.separation > best.separation * (1 + 1e-12)) best = std::move(split);
    for (double& entry : direction) entry = random.normal();
  }
  return best;
}

}  // namespace

Combination twoMeans(std::vector<Vector> columns, Seed seed) {
  Vector means;
  for (Vector& column : columns) {
    means.push_back(mean(column));
    for (double& x : column) x -= means.back();
  }
  Split split = bestSplit(columns, seed);
  if (split.separation == 0) {
    fail("no-signal", "All samples have the same scores, so there are no two clusters to find.");
  }
  if (sum(split.direction) < 0) {
    for (double& entry : split.direction) entry = -entry;
    split = {split.direction, -split.upper, -split.lower};
  }

  Combination result{.scores = project(columns, split.direction)};
  auto& labels = result.labels.emplace();
  for (double& score : result.scores) {
    score -= split.boundary();
    labels.push_back(score == 0 ? -1 : score > 0);
  }
  auto& centres = result.centres.emplace(2, means);
  for (std::size_t i = 0; i < means.size(); ++i) {
    centres[0][i] += split.lower * split.direction[i];
    centres[1][i] += split.upper * split.direction[i];
  }
  return result;
}

}  // namespace summa

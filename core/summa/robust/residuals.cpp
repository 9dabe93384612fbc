#include "core/summa/robust/residuals.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"

namespace summa {
namespace {

/// The least mean partial correlation that joins two groups.
constexpr double groupLink = 0.3;
/// With fewer samples in common, a correlation is too far from Gaussian to be tested.
constexpr double fewestShared = 8;

using Groups = std::vector<std::vector<std::size_t>>;

/// Average linkage in O(M²), by following each cluster to its nearest until two are mutual.
Groups cluster(Matrix links) {
  Groups open(links.rows()), closed;
  for (std::size_t i = 0; i < open.size(); ++i) open[i] = {i};
  const auto nearestTo = [&](std::size_t a, std::size_t nearest) {
    for (std::size_t b = 0; b < open.size(); ++b) {
      if (b != a && !open[b].empty() && (nearest == a || links(a, b) > links(a, nearest))) {
        nearest = b;
      }
    }
    return nearest;
  };
  const auto merge = [&](std::size_t a, std::size_t b) {
    const double share = static_cast<double>(open[a].size()) / (open[a].size() + open[b].size());
    for (std::size_t c = 0; c < open.size(); ++c) {
      links(a, c) = links(c, a) = share * links(a, c) + (1 - share) * links(b, c);
    }
    open[a].insert(open[a].end(), open[b].begin(), open[b].end());
    open[b].clear();
  };

  std::vector<std::size_t> chain;
  for (std::size_t start = 0; start < open.size();) {
    if (chain.empty() && open[start].empty()) {
      ++start;
      continue;
    }
    if (chain.empty()) chain.push_back(start);
    const std::size_t last = chain.back();
    const std::size_t previous = chain.size() > 1 ? chain[chain.size() - 2] : last;
    const std::size_t nearest = nearestTo(last, previous);
    if (nearest == last || links(last, nearest) < groupLink) {
      // No later merge can raise an average above its largest term, so this cluster is final.
      if (open[last].size() > 1) closed.push_back(open[last]);
      open[last].clear();
      chain.pop_back();
    } else if (nearest == previous) {
      merge(std::min(last, previous), std::max(last, previous));
      chain.resize(chain.size() - 2);
    } else {
      chain.push_back(nearest);
    }
  }
  return closed;
}

}  // namespace

Residuals::Residuals(const Matrix& correlations, const Matrix& overlap, const Vector& loadings)
    : correlations_(correlations), overlap_(overlap), loadings_(loadings) {
  for (const double loading : loadings) {
    inflation_.push_back(std::copysign(1 / std::sqrt(1 - square(loading)), loading));
  }
}

double Residuals::residual(std::size_t i, std::size_t j) const {
  return correlations_(i, j) - loadings_[i] * loadings_[j];
}

double Residuals::partial(std::size_t i, std::size_t j) const {
  return std::clamp(residual(i, j) * inflation_[i] * inflation_[j], -1.0, 1.0);
}

double Residuals::noise(std::size_t i, std::size_t j) const {
  // The loadings absorb the noise of the signal itself only where all moments use the same samples.
  const double common = overlap_(i, j) / std::max(overlap_(i, i), overlap_(j, j));
  const double absorbed = (1 - square(loadings_[i])) * (1 - square(loadings_[j]));
  const double whole = 1 + square(loadings_[i] * loadings_[j]);
  return (common * absorbed + (1 - common) * whole) / overlap_(i, j);
}

double Residuals::partialNoise(std::size_t i, std::size_t j) const {
  return noise(i, j) * square(inflation_[i] * inflation_[j]);
}

double Residuals::chanceLimit(std::size_t i, std::size_t j, double errors) const {
  const double limit = errors * std::sqrt(partialNoise(i, j));
  // A true correlation, whose moments all come from the same samples, is tested as r/√(1 − r²),
  // which finds copies even among few samples.
  const bool sameSamples = overlap_(i, j) == std::max(overlap_(i, i), overlap_(j, j));
  return sameSamples ? limit / std::sqrt(1 + square(limit)) : limit;
}

std::optional<ResidualTest> Residuals::test() const {
  double pairs = 0, chiSquare = 0, beyondChance = 0;
  for (std::size_t i = 0; i < methods(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap_(i, j) < fewestShared) continue;
      ++pairs;
      chiSquare += square(residual(i, j)) / noise(i, j);
      beyondChance += square(partial(i, j)) - partialNoise(i, j);
    }
  }
  const double degrees = pairs - methods();
  if (degrees < 1) return std::nullopt;
  // Wilson and Hilferty: the cube root of a χ² is close to Gaussian.
  const double variance = 2 / (9 * degrees);
  return ResidualTest{.z = (std::cbrt(chiSquare / degrees) - 1 + variance) / std::sqrt(variance),
                      .size = std::sqrt(std::max(beyondChance / pairs, 0.0))};
}

double Residuals::misfit(const Vector& distinctness) const {
  double beyondChance = 0, itsVariance = 0, explained = 0;
  for (std::size_t i = 0; i < methods(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap_(i, j) == 0) continue;
      const double weight = distinctness[i] * distinctness[j];
      const double chance = noise(i, j);
      beyondChance += weight * (square(residual(i, j)) - chance);
      itsVariance += 2 * square(weight * chance);
      explained += weight * square(loadings_[i] * loadings_[j]);
    }
  }
  return std::max(beyondChance - 2 * std::sqrt(itsVariance), 0.0) / std::max(explained, 1e-12);
}

Vector Residuals::redundancy() const {
  Vector copies(methods(), 1);
  for (std::size_t i = 0; i < methods(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap_(i, j) == 0 || partial(i, j) <= 0) continue;
      const double shared = std::max(square(partial(i, j)) - square(chanceLimit(i, j, 2)), 0.0);
      copies[i] += shared;
      copies[j] += shared;
    }
  }
  return copies;
}

Matrix Residuals::clearLinks() const {
  // The largest of n Gaussians is near √(2 ln n).
  const double threshold = std::sqrt(2 * std::log(square(methods()) / 2)) + 1.5;
  Matrix links(methods(), methods());
  for (std::size_t i = 0; i < methods(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (overlap_(i, j) < fewestShared || partial(i, j) <= chanceLimit(i, j, threshold)) continue;
      links(i, j) = links(j, i) = partial(i, j);
    }
  }
  return links;
}

Groups Residuals::groups() const {
  const Groups found = cluster(clearLinks());
  Vector sizes;
  for (const auto& group : found) sizes.push_back(group.size());
  Groups ordered;
  for (const std::size_t index : descendingOrder(sizes)) {
    auto& group = ordered.emplace_back(found[index]);
    std::sort(group.begin(), group.end());
  }
  return ordered;
}

}  // namespace summa

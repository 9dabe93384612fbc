// What the shared signal leaves unexplained: the mistakes that methods make together.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/linalg/matrix.hpp"

namespace summa {

struct ResidualTest {
  /// How many standard errors the residuals' χ² lies above chance.
  double z = 0;
  /// The root mean square of the partial correlations, less what chance gives.
  double size = 0;
};

/// A view of correlations from which the products of loadings are taken away.
class Residuals {
 public:
  Residuals(const Matrix& correlations, const Matrix& overlap, const Vector& loadings);

  /// Nothing when there are no more pairs than loadings, so that any correlations would fit.
  std::optional<ResidualTest> test() const;
  /// The squared residuals that chance cannot account for, over the squared products.
  double misfit(const Vector& distinctness) const;
  /// For each method, 1 plus the sum of its squared positive partial correlations, beyond chance.
  Vector redundancy() const;
  /// Average-linkage clusters of the partial correlations, the largest first, without singletons.
  std::vector<std::vector<std::size_t>> groups() const;

 private:
  std::size_t methods() const { return loadings_.size(); }
  double residual(std::size_t i, std::size_t j) const;
  /// The correlation given the shared signal, with both methods turned to run forwards.
  double partial(std::size_t i, std::size_t j) const;
  /// The variance of a residual between independent methods.
  double noise(std::size_t i, std::size_t j) const;
  double partialNoise(std::size_t i, std::size_t j) const;
  /// The partial correlation that lies this many standard errors above 0.
  double chanceLimit(std::size_t i, std::size_t j, double errors) const;
  /// The partial correlations, with 0 for any that chance could give among so many pairs.
  Matrix clearLinks() const;

  const Matrix& correlations_;
  const Matrix& overlap_;
  const Vector& loadings_;
  /// ±1/√(1 − ℓ²), with the sign of ℓ.
  Vector inflation_;
};

}  // namespace summa

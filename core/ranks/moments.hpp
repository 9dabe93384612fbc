// Moments over distinct methods, without their tensors. With e_n the elementary symmetric
// polynomial of degree n, the least-squares scale of v⊗…⊗v against the n-th moments is
//
//   λ_n = Σ_k e_n(v ∘ c_k) / Σ_k e_n(v ∘ v ∘ present_k),
//
// which costs O(NM) and divides each moment by the overlap that it really has.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/ranks/rank_matrix.hpp"

namespace summa {

/// e_1 to e_4 of some numbers, at the indexes 0 to 3.
using Elementary = std::array<double, 4>;

Elementary elementary(std::span<const double> values);

/// Each sample's share of the moments of degree 1 to 4.
class MomentTerms {
 public:
  MomentTerms(const RankMatrix& ranks, std::span<const double> v) : MomentTerms(ranks, v, v) {}
  /// For moments that follow `loadings` but are weighted by v: v ∘ loadings stands in for v ∘ v.
  MomentTerms(const RankMatrix& ranks, std::span<const double> v, std::span<const double> loadings);

  /// e_n(v ∘ c_k) for each sample k.
  const Vector& products(std::size_t degree) const { return products_[degree - 1]; }
  /// e_n(v ∘ v ∘ present_k).
  double weight(std::size_t degree, std::size_t sample) const {
    return weights_[0].empty() ? fullWeights_[degree - 1] : weights_[degree - 1][sample];
  }
  /// Σ_k weight(n, k), which is 0 when no sample has n methods that count.
  double totalWeight(std::size_t degree) const;
  /// λ_n, or 0 if its total weight is 0.
  double scale(std::size_t degree) const;

 private:
  std::array<Vector, 4> products_;
  std::array<Vector, 4> weights_;  ///< Empty when there are no gaps.
  Elementary fullWeights_{};
};

}  // namespace summa

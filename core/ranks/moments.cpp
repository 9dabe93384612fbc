#include "core/ranks/moments.hpp"

#include <algorithm>

#include "core/common/maths.hpp"

namespace summa {
namespace {

/// e_n(x_1, …, x_i) = e_n(x_1, …, x_{i−1}) + x_i·e_{n−1}(x_1, …, x_{i−1}).
void include(double x, double& e1, double& e2, double& e3, double& e4) {
  e4 += x * e3;
  e3 += x * e2;
  e2 += x * e1;
  e1 += x;
}

/// e_1 to e_4 of each sample's numbers, where termsOf(i)(k) is method i's number for sample k.
std::array<Vector, 4> elementaryBySample(const RankMatrix& ranks, auto termsOf) {
  std::array<Vector, 4> all;
  for (Vector& degree : all) degree.reserve(ranks.samples);
  for (std::size_t from = 0; from < ranks.samples; from += blockSamples) {
    const std::size_t count = std::min(blockSamples, ranks.samples - from);
    double e[4][blockSamples]{};
    for (std::size_t i = 0; i < ranks.methods(); ++i) {
      const auto term = termsOf(i);
      for (std::size_t k = 0; k < count; ++k)
        include(term(from + k), e[0][k], e[1][k], e[2][k], e[3][k]);
    }
    for (std::size_t n = 0; n < all.size(); ++n) all[n].insert(all[n].end(), e[n], e[n] + count);
  }
  return all;
}

}  // namespace

Elementary elementary(std::span<const double> values) {
  Elementary e{};
  for (const double value : values) include(value, e[0], e[1], e[2], e[3]);
  return e;
}

MomentTerms::MomentTerms(const RankMatrix& ranks, std::span<const double> v,
                         std::span<const double> loadings) {
  products_ = elementaryBySample(ranks, [&](std::size_t i) {
    const RankColumn& column = ranks.columns[i];
    return [factor = v[i] * column.unit(), offsets = column.offsets.data()](std::size_t k) {
      return factor * offsets[k];
    };
  });
  Vector squares(v.size());
  for (std::size_t i = 0; i < v.size(); ++i) squares[i] = v[i] * loadings[i];
  fullWeights_ = elementary(squares);
  if (ranks.complete()) return;
  weights_ = elementaryBySample(ranks, [&](std::size_t i) {
    return [&column = ranks.columns[i], weight = squares[i]](std::size_t k) {
      return column.has(k) * weight;
    };
  });
}

double MomentTerms::totalWeight(std::size_t degree) const {
  return weights_[0].empty() ? fullWeights_[degree - 1] * products_[0].size()
                             : sum(weights_[degree - 1]);
}

double MomentTerms::scale(std::size_t degree) const {
  const double total = totalWeight(degree);
  return total > 0 ? sum(products(degree)) / total : 0;
}

}  // namespace summa

#include "core/ranks/covariance.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/linalg/lanes.hpp"

namespace summa {
namespace {

// The products of four columns with two others, and what they are made from, stay within the
// sixteen SIMD registers of x86-64. Each register holds two samples.
constexpr std::size_t tileRows = 4;
constexpr std::size_t tileColumns = 2;
constexpr std::size_t panelPairs = 128;

/// A block of samples, as doubles: for each group of `tileRows` methods, pair after pair.
class Panel {
 public:
  explicit Panel(std::size_t methods)
      : lanes_((methods + tileRows - 1) / tileRows * tileRows * panelPairs) {}

  /// A method's first pair of samples; each next pair lies `tileRows` further.
  Lanes* start(std::size_t method) {
    return &lanes_[method / tileRows * tileRows * panelPairs + method % tileRows];
  }

  /// Loads the samples from `first` on, and returns how many pairs they make.
  std::size_t load(const RankMatrix& ranks, std::size_t first) {
    const std::size_t count = std::min(2 * panelPairs, ranks.samples - first);
    for (std::size_t i = 0; i < ranks.methods(); ++i) {
      const std::int32_t* offsets = &ranks.columns[i].offsets[first];
      Lanes* target = start(i);
      for (std::size_t p = 0; p < count / 2; ++p) target[p * tileRows] = loadLanes(offsets + 2 * p);
      if (count % 2 == 1) target[count / 2 * tileRows] = Lanes{1.0 * offsets[count - 1], 0};
    }
    return (count + 1) / 2;
  }

 private:
  std::vector<Lanes> lanes_;
};

void addTile(Panel& panel, std::size_t pairs, std::size_t row, std::size_t column, Matrix& sums) {
  const Lanes* left = panel.start(row);
  const Lanes* right = panel.start(column);
  Lanes tile[tileRows][tileColumns]{};
  for (std::size_t p = 0; p < pairs * tileRows; p += tileRows) {
    for (std::size_t i = 0; i < tileRows; ++i) {
      for (std::size_t j = 0; j < tileColumns; ++j) tile[i][j] += left[p + i] * right[p + j];
    }
  }
  for (std::size_t i = 0; i < tileRows; ++i) {
    for (std::size_t j = 0; j < tileColumns; ++j) sums(row + i, column + j) += sumLanes(tile[i][j]);
  }
}

/// The lower triangle of offsetsᵀ·offsets, padded to whole tiles.
Matrix productsOfOffsets(const RankMatrix& ranks) {
  const std::size_t methods = ranks.methods();
  Matrix sums(methods + tileRows, methods + tileRows);
  Panel panel(methods);
  for (std::size_t first = 0; first < ranks.samples; first += 2 * panelPairs) {
    const std::size_t pairs = panel.load(ranks, first);
    for (std::size_t row = 0; row < methods; row += tileRows) {
      for (std::size_t column = 0; column < std::min(row + tileRows, methods);
           column += tileColumns) {
        addTile(panel, pairs, row, column, sums);
      }
    }
  }
  return sums;
}

std::size_t overlapOf(const RankColumn& a, const RankColumn& b) {
  if (a.complete() || b.complete()) return std::min(a.ranked, b.ranked);
  std::size_t count = 0;
  for (std::size_t word = 0; word < a.presence.size(); ++word) {
    count += std::popcount(a.presence[word] & b.presence[word]);
  }
  return count;
}

}  // namespace

Covariance covariance(const RankMatrix& ranks) {
  const Matrix sums = productsOfOffsets(ranks);
  const std::size_t methods = ranks.methods();
  Covariance result{Matrix(methods, methods), Matrix(methods, methods)};
  for (std::size_t i = 0; i < methods; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const RankColumn& a = ranks.columns[i];
      const RankColumn& b = ranks.columns[j];
      const double overlap = overlapOf(a, b);
      result.overlap(i, j) = result.overlap(j, i) = overlap;
      if (overlap > 0)
        result.values(i, j) = result.values(j, i) = sums(i, j) * (a.unit() * b.unit()) / overlap;
    }
  }
  return result;
}

Matrix Covariance::correlations() const {
  Matrix scaled(values.rows(), values.rows());
  for (std::size_t i = 0; i < values.rows(); ++i) {
    for (std::size_t j = 0; j < values.rows(); ++j) {
      const double spread = std::sqrt(values(i, i) * values(j, j));
      // With gaps the three means are over different samples, so their ratio can pass 1.
      if (spread > 0) scaled(i, j) = std::clamp(values(i, j) / spread, -1.0, 1.0);
    }
  }
  return scaled;
}

}  // namespace summa

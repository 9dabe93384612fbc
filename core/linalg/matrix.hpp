#pragma once

#include <cstddef>
#include <span>

#include "core/common/columns.hpp"

namespace summa {

/// A dense matrix, stored by rows. Eigen works on it in place, inside linalg/ alone: that keeps
/// its headers, which are slow to compile, out of every other file.
class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns, double fill = 0)
      : rows_(rows), columns_(columns), cells_(rows * columns, fill) {}

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }

  double& operator()(std::size_t i, std::size_t j) { return cells_[i * columns_ + j]; }
  double operator()(std::size_t i, std::size_t j) const { return cells_[i * columns_ + j]; }

  std::span<double> row(std::size_t i) { return cells().subspan(i * columns_, columns_); }
  std::span<const double> row(std::size_t i) const {
    return cells().subspan(i * columns_, columns_);
  }

  std::span<double> cells() { return cells_; }
  std::span<const double> cells() const { return cells_; }

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  Vector cells_;
};

}  // namespace summa

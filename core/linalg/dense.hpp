// Products and decompositions, by Eigen.
#pragma once

#include <optional>
#include <span>

#include "core/linalg/matrix.hpp"

namespace summa {

Vector multiply(const Matrix& matrix, std::span<const double> vector);

/// The x with matrix·x = right, or nothing if the symmetric matrix is not positive definite.
std::optional<Vector> solvePositiveDefinite(const Matrix& matrix, std::span<const double> right);

struct Spectrum {
  Vector values;   ///< Ascending.
  Matrix vectors;  ///< A row for each value.
};

/// All eigenpairs of a symmetric matrix, in O(M³).
Spectrum spectrum(const Matrix& symmetric);

}  // namespace summa

#pragma once

#include <span>

#include "core/linalg/matrix.hpp"

namespace summa {

struct Eigenpair {
  double value = 0;
  Vector vector;  ///< Unit length.
};

/// The largest eigenvalue, by signed value, of a symmetric matrix, in a few products of O(M²).
/// `start` is the answer for a nearby matrix, if there is one.
Eigenpair leadingEigenpair(const Matrix& symmetric, std::span<const double> start = {});

}  // namespace summa

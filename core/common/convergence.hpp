#pragma once

#include <cstddef>
#include <vector>

namespace summa {

/// How an iterative fit ended. Not converging is a result, not an error.
struct Convergence {
  bool converged = false;
  std::size_t iterations = 0;
  /// The quantity that the stopping rule watches, after each iteration.
  std::vector<double> history;

  /// Records an iteration, and says whether it was the last one needed.
  bool record(double change, double tolerance) {
    ++iterations;
    history.push_back(change);
    converged = change <= tolerance;
    return converged;
  }
};

}  // namespace summa

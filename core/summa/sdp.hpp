#pragma once

#include <cstddef>

#include "core/summa/rank_one.hpp"

namespace summa {

inline constexpr std::size_t maxSdpMethods = 500;

struct SdpSolution {
  /// The leading eigenpair of Σ − D.
  RankOne rankOne;
  /// D, with Σ − D positive semidefinite.
  Vector diagonal;
  /// How far the trace of Σ − D can be above its minimum, as a share of the trace of Σ.
  double dualityGap = 0;
};

/// The program (13) of section 4.1: the diagonal D that leaves Σ − D positive semidefinite with
/// the least trace.
SdpSolution solveSdp(const Matrix& covariance);

}  // namespace summa

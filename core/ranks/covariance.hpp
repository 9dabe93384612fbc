#pragma once

#include "core/linalg/matrix.hpp"
#include "core/ranks/rank_matrix.hpp"

namespace summa {

struct Covariance {
  /// The mean of c_ki·c_kj over the samples that both methods ranked; 0 if there are none.
  Matrix values;
  /// How many samples that is.
  Matrix overlap;

  /// The values, scaled to a unit diagonal.
  Matrix correlations() const;
};

Covariance covariance(const RankMatrix& ranks);

}  // namespace summa

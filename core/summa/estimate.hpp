#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/common/convergence.hpp"
#include "core/common/note.hpp"
#include "core/model/model.hpp"
#include "core/ranks/covariance.hpp"

namespace summa {

/// What an estimator works from: the methods that tell samples apart, and no others.
struct Evidence {
  std::vector<std::string> methods;
  RankMatrix ranks;
  Covariance covariance;
};

/// The paper's quantities, in units of ranks.
struct Spectral {
  double lambdaC = 0;
  double lambdaT = 0;
  std::optional<double> dualityGap;
};

/// What an estimator infers, with an entry for each method of its evidence.
struct Estimate {
  Vector auc;
  Vector weights;  ///< Unit length.
  double prevalence = 0.5;
  Calibration calibration;
  /// Off the diagonal, the fit takes the covariance of methods i and j to be loading_i·loading_j.
  Vector loadings;
  Convergence convergence;
  std::optional<Spectral> spectral;
  Notes notes;
};

/// Zeroes the weights of all but the `top` highest AUCs, and returns the length of the rest
/// before it is scaled back to 1.
double keepTop(Vector& weights, const Vector& auc, std::size_t top);

}  // namespace summa

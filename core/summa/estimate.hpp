#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/convergence.hpp"
#include "core/common/note.hpp"
#include "core/model/model.hpp"
#include "core/ranks/covariance.hpp"
#include "core/summa/intervals.hpp"
#include "core/summa/options.hpp"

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

  /// λt/λc^1.5, which estimates (2ρ − 1)/√(ρ(1 − ρ)).
  double skew() const;
  /// Equation (24), solved for ρ.
  double prevalence() const;
};

/// What the known labels did.
struct KnownLabels {
  /// With fewer labels than this, a class is barely seen.
  static constexpr std::size_t fewInClass = 5;

  std::size_t positives = 0;
  std::size_t negatives = 0;
  /// Whether they set the AUCs and the prevalence.
  bool calibrated = false;
  /// Whether they turned the ranking over.
  bool flipped = false;
  /// Whether they leave no doubt which end is positive.
  bool settlesSign = false;
  /// Whether their samples lie about the ranking as a random draw would.
  bool scattered = false;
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
  std::optional<KnownLabels> known;
  std::optional<Intervals> intervals;
  Notes notes;
};

void noteIfUnsettled(const Convergence& convergence, std::string_view step, Notes& notes);

/// The paper goes by the highest AUCs. The robust estimator goes by the farthest from ½, since a
/// method that runs backwards is as useful as its mirror image.
std::vector<std::size_t> bestFirst(Vector auc, Estimator estimator);

/// Zeroes the weights of all but the first `top` methods of the order, and returns the length of
/// the rest before it is scaled back to 1.
double keepTop(Vector& weights, const std::vector<std::size_t>& order, std::size_t top);

/// Marks the samples that a method with a weight ranked.
std::vector<std::uint8_t> votedSamples(const RankMatrix& ranks, const Vector& weights);

}  // namespace summa

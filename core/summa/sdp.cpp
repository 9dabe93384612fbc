// The dual of the program minimises ⟨Σ, X⟩ over correlation matrices X. Written as X = U·Uᵀ, with
// a unit vector u_i for each method, it has no false minimum once U has more than √(2M) columns
// (Burer and Monteiro's method), and the best u_i given the others is −g_i/‖g_i‖, where
// g_i = Σ_{j≠i} Σ_ij·u_j. At the optimum D_ii = Σ_ii − ‖g_i‖.
#include "core/summa/sdp.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/common/random.hpp"
#include "core/linalg/dense.hpp"

namespace summa {
namespace {

constexpr double tolerance = 1e-10;
constexpr std::size_t mostRounds = 40;
constexpr std::size_t sweepsPerRound = 100;
/// Stepping past each coordinate's best point, as in successive over-relaxation, saves most sweeps.
constexpr double overshoot = 0.8;

Matrix randomUnitRows(std::size_t methods) {
  Matrix rows(methods, static_cast<std::size_t>(std::sqrt(2.0 * methods)) + 2);
  Random random(defaultSeed);
  for (double& cell : rows.cells()) cell = random.normal();
  for (std::size_t i = 0; i < methods; ++i) normalise(rows.row(i));
  return rows;
}

/// g_i.
void pullOn(std::size_t i, const Matrix& covariance, const Matrix& units, Vector& pull) {
  std::fill(pull.begin(), pull.end(), 0);
  for (std::size_t j = 0; j < units.rows(); ++j) {
    const double entry = j == i ? 0 : covariance(i, j);
    const double* unit = units.row(j).data();
    for (std::size_t d = 0; d < pull.size(); ++d) pull[d] += entry * unit[d];
  }
}

void sweep(const Matrix& covariance, Matrix& units) {
  Vector pull(units.columns());
  for (std::size_t i = 0; i < units.rows(); ++i) {
    pullOn(i, covariance, units, pull);
    if (normalise(pull) == 0) continue;
    const auto unit = units.row(i);
    for (std::size_t d = 0; d < pull.size(); ++d)
      unit[d] = -(1 + overshoot) * pull[d] - overshoot * unit[d];
    normalise(unit);
  }
}

/// Takes D_ii = Σ_ii + u_i·g_i, whose trace equals the dual's value, and lowers all of D until it
/// is feasible. What that costs is the duality gap.
void readSolution(const Matrix& covariance, const Matrix& units, SdpSolution& solution) {
  const std::size_t methods = units.rows();
  Matrix common = covariance;
  Vector pull(units.columns());
  double trace = 0;
  for (std::size_t i = 0; i < methods; ++i) {
    pullOn(i, covariance, units, pull);
    common(i, i) = -dot(pull, units.row(i));
    trace += covariance(i, i);
  }
  const Spectrum eigen = spectrum(common);
  const double shift = std::max(0.0, -eigen.values.front());
  solution.dualityGap = shift * methods / trace;
  solution.diagonal.resize(methods);
  for (std::size_t i = 0; i < methods; ++i)
    solution.diagonal[i] = covariance(i, i) - common(i, i) - shift;
  const auto leading = eigen.vectors.row(methods - 1);
  solution.rankOne.scale = eigen.values.back() + shift;
  solution.rankOne.direction.assign(leading.begin(), leading.end());
}

}  // namespace

SdpSolution solveSdp(const Matrix& covariance) {
  Matrix units = randomUnitRows(covariance.rows());
  SdpSolution solution;
  Convergence& convergence = solution.rankOne.convergence;
  while (!convergence.converged && convergence.iterations < mostRounds) {
    for (std::size_t done = 0; done < sweepsPerRound; ++done) sweep(covariance, units);
    readSolution(covariance, units, solution);
    convergence.record(solution.dualityGap, tolerance);
  }
  orientByMajority(solution.rankOne.direction);
  return solution;
}

}  // namespace summa

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/model.hpp"
#include "core/ranks/ranker.hpp"

namespace summa {

enum class Estimator { robust, paper };
/// The paper's rank-one step: Algorithm 1, or the semidefinite program of section 4.1.
enum class Solver { iterative, sdp };
/// The paper's third-moment step: least squares along v, or Algorithm 2.
enum class TensorSolver { projection, iterative };

struct SummaOptions : RankingOptions {
  /// Unset: robust, unless one of the paper's other solvers is asked for.
  std::optional<Estimator> estimator;
  Solver solver = Solver::iterative;
  TensorSolver tensorSolver = TensorSolver::projection;
  /// The share of positives, when the user knows it.
  std::optional<double> prevalence;
  /// 1, 0 or a gap for each sample.
  std::optional<Vector> known;
  /// Unset: the one that suits the estimator.
  std::optional<Decision> decision;
  /// Combine only this many methods, the best by inferred AUC.
  std::optional<std::size_t> top;
  /// How many resamples to refit for intervals.
  std::size_t bootstrap = 0;
  /// For each sample, a number below the count of samples. Those that share one are resampled
  /// together.
  std::optional<std::vector<std::int32_t>> groups;
};

inline constexpr std::size_t mostResamples = 10'000;

/// Checks the options against a table, and fills in those that depend on others.
SummaOptions resolve(SummaOptions options, const Ranker& ranker, std::size_t samples);

}  // namespace summa

#pragma once

#include <cstddef>
#include <optional>

#include "core/model/model.hpp"
#include "core/ranks/ranker.hpp"

namespace summa {

enum class Estimator { paper };
/// The paper's rank-one step: Algorithm 1, or the semidefinite program of section 4.1.
enum class Solver { iterative, sdp };
/// The paper's third-moment step: least squares along v, or Algorithm 2.
enum class TensorSolver { projection, iterative };

struct SummaOptions : RankingOptions {
  Estimator estimator = Estimator::paper;
  Solver solver = Solver::iterative;
  TensorSolver tensorSolver = TensorSolver::projection;
  /// The share of positives, when the user knows it.
  std::optional<double> prevalence;
  /// Unset: the one that suits the estimator.
  std::optional<Decision> decision;
  /// Combine only this many methods, those with the highest inferred AUCs.
  std::optional<std::size_t> top;
};

}  // namespace summa

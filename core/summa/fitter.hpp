#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/summa/bootstrap.hpp"
#include "core/summa/result.hpp"

namespace summa {

/// A fit in steps. Columns come one at a time and only their ranks are kept, so the scores are
/// never in memory twice. Each call returns the share of all the work that is done.
class SummaFitter {
 public:
  SummaFitter(std::vector<std::string> methods, std::size_t samples, SummaOptions options);

  /// Call once for each method, in order.
  double addColumn(const Vector& scores);
  /// Then call until it returns 1.
  double step();
  /// Then call once.
  SummaResult finish();

 private:
  enum class Stage { covariance, signal, estimate, bootstrap, done };

  void countGaps(const Vector& scores);
  void measureCovariance();
  double resample();
  double progress(double work) const;

  Ranker ranker_;
  Evidence evidence_;
  /// The input column of each method of the evidence.
  std::vector<std::size_t> inputColumn_;
  /// The methods that have a score of ±Infinity.
  std::vector<std::string> unbounded_;
  Stage stage_ = Stage::covariance;
  bool weakSignal_ = false;
  Signal signal_;
  Diagnosis diagnosis_;
  Estimate estimate_;
  std::optional<Bootstrap> bootstrap_;
  SummaResult result_;
};

/// The whole fit in one call.
SummaResult fitSumma(const Columns& table, const SummaOptions& options = {});

}  // namespace summa

#pragma once

#include "core/common/convergence.hpp"
#include "core/labels/consensus.hpp"
#include "core/linalg/matrix.hpp"

namespace summa {

struct DawidSkeneOptions : CutOptions {
  /// Added to every count, so that no answer is impossible. More pulls the methods towards chance.
  double smoothing = 0.01;
  /// The fit ends once no probability moves by more than this.
  double tolerance = 1e-6;
  std::size_t maxIterations = 500;
};

struct DawidSkeneResult : LabelConsensus {
  /// For each method, (actual, given): the chance of that answer for a sample of that class.
  std::vector<Matrix> confusion;
  Vector accuracies;
  double logLikelihood = 0;
  Convergence convergence;
};

/// Dawid and Skene's model, by expectation-maximisation from the majority vote.
class DawidSkene {
 public:
  /// Methods times classes squared.
  static constexpr double maxConfusionCells = 1e7;

  DawidSkene(LabelColumns input, const DawidSkeneOptions& options = {});

  /// One iteration. Call until it returns 1; it returns the share of the work that is done.
  double step();
  DawidSkeneResult result() const;

 private:
  std::span<const std::uint32_t> answersOf(std::size_t sample) const;
  void estimateMethods();
  double estimateSamples();

  DawidSkeneOptions options_;
  LabelTable table_;
  /// method·K + label for each answer, sample by sample: crowds leave most cells empty.
  std::vector<std::uint32_t> answers_;
  std::vector<std::size_t> starts_;
  Matrix posteriors_;  ///< (sample, class).
  Matrix logChances_;  ///< (answer, class): the log chance of that answer for that class.
  Vector priors_;
  double logLikelihood_ = 0;
  Convergence convergence_;
};

}  // namespace summa

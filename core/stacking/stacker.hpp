#pragma once

#include "core/labels/label_table.hpp"
#include "core/stacking/stack_model.hpp"
#include "core/stacking/validation.hpp"

namespace summa {

/// `auc` is the mean of `foldAucs`: predictions of different fits do not share a scale.
struct OutOfFold : StackPerformance {
  Vector foldAucs;
};

/// A labelled sample's prediction comes from the fit that left it out, any other's from the model.
struct StackResult : StackPrediction {
  std::vector<std::string> methods;
  std::vector<std::int32_t> folds;  ///< −1 for a sample without a label.
  OutOfFold outOfFold;
  StackPerformance inSample;
  StackPerformance baseline;  ///< Always answering with the classes' shares.
  std::optional<Vector> coefficients;
  std::optional<Convergence> convergence;
  StackModel model;
  Notes notes;
};

/// Fits a second stage to all the labelled samples, and then once without each fold.
class Stacker {
 public:
  /// `truth` has a class index or a gap for each sample.
  Stacker(const LabelColumns& input, const Vector& truth, const StackOptions& options = {});

  /// One fit. Call until it returns 1; it returns the share of the work that is done.
  double step();
  /// Then call once.
  StackResult finish();

 private:
  Convergence fit(StackModel& model, std::span<const Example> examples) const;
  void fitAll();
  void fitWithout(std::size_t fold);
  void measureFolds();
  void addNotes();

  StackOptions options_;
  StackResult result_;
  std::vector<Example> examples_;
  std::vector<std::vector<Example>> folds_;
  std::optional<Features> features_;
  Matrix logProbabilities_;
  std::size_t fits_ = 0;
  bool converged_ = true;
};

}  // namespace summa

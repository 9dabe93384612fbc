#pragma once

#include "core/labels/classification.hpp"
#include "core/model/model.hpp"
#include "core/stacking/learners.hpp"

namespace summa {

/// What a second stage keeps in order to classify samples.
struct StackModel {
  std::vector<std::string> methods;
  std::vector<std::string> classes;
  Learner learner = Learner::logistic;
  /// Whether its input is labels, as indexes into `classes`, and not scores.
  bool takesLabels = false;
  std::vector<Encoder> encoders;
  Matrix parameters;
  double smoothing = 1;

  /// Sets the rows of some samples to the log probability of each class.
  void classify(const Features& features, std::span<const std::size_t> samples,
                Matrix& logProbabilities) const;
};

/// `scores` and `probabilities` are of the second class or, of more than two, the most probable.
struct StackPrediction : Prediction {
  std::vector<std::string> classes;
  std::vector<Vector> classProbabilities;

  void fill(std::vector<std::string> names, const Matrix& logProbabilities);
};

/// ln(p/(1 − p)) for one class, exact even where p rounds to 1.
double logOddsOf(std::span<const double> logProbabilities, std::size_t label);

/// The columns are in the model's order. If they hold labels, `classes` may say what they index.
StackPrediction predictStack(const StackModel& model, std::vector<Vector> columns,
                             const PredictOptions& options = {},
                             const std::optional<std::vector<std::string>>& classes = std::nullopt);

}  // namespace summa

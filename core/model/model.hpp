#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ranks/rank_scale.hpp"

namespace summa {

/// "likelihood" is Theorem 7, positive from a score of 0 upward; "posterior" adds the prior, and
/// is positive from a probability of ½.
enum class Decision { likelihood, posterior };

/// The log odds that a sample is positive are intercept + slope·score.
struct Calibration {
  double intercept = 0;
  double slope = 0;
};

/// What a fit keeps in order to score samples.
struct SummaModel {
  std::vector<std::string> methods;
  Vector weights;
  std::vector<RankScale> scales;
  double prevalence = 0.5;
  Calibration calibration;
  Decision decision = Decision::likelihood;
};

struct Prediction {
  Vector scores;
  Vector probabilities;
  /// 1, 0, or −1 where no method with a weight ranked the sample.
  std::vector<std::int32_t> labels;
  /// For each method, its term in each sample's score.
  std::optional<std::vector<Vector>> contributions;
};

/// Adds probabilities and labels to scores. `voted` marks the samples that a weighted method
/// ranked.
Prediction decide(const SummaModel& model, Vector scores, const std::vector<std::uint8_t>& voted);

/// Refuses a saved model as damaged unless a condition holds.
void requireIntact(bool holds, std::string_view fault);
void requireColumnForEach(std::span<const std::string> methods, std::size_t columns);

struct PredictOptions {
  bool contributions = false;
};

/// Places each new score among the training scores. The columns are in the model's order.
Prediction predict(const SummaModel& model, const std::vector<Vector>& columns,
                   const PredictOptions& options = {});

}  // namespace summa

// The second-stage learners. Each fits a matrix of parameters with a column for each class.
#pragma once

#include "core/common/convergence.hpp"
#include "core/linalg/matrix.hpp"
#include "core/stacking/features.hpp"

namespace summa {

/// A labelled sample.
struct Example {
  std::size_t sample, label;
};

struct TrainingSet {
  const Features& features;
  std::span<const Example> examples;
  std::size_t classes;
};

/// Logistic regression and naive Bayes are both linear: a class's log probability is, but for a
/// constant, its intercept (in the last row) plus the sum of parameter times feature.
inline void linearScores(const Matrix& parameters, std::span<const Feature> row,
                         std::span<double> scores) {
  for (std::size_t c = 0; c < scores.size(); ++c) {
    double score = parameters(parameters.rows() - 1, c);
    for (const auto& [index, value] : row) score += parameters(index, c) * value;
    scores[c] = score;
  }
}

/// Minimises the log loss plus penalty/2 times the squared coefficients, starting from
/// `parameters` if they are not empty. With two classes the first one's column stays at zero.
Convergence fitLogistic(const TrainingSet& training, double penalty, Matrix& parameters);

/// log p(level | class), and log p(class) as the intercept.
Matrix fitNaiveBayes(const TrainingSet& training, double smoothing);

/// How many samples of each class gave each pattern of levels.
Matrix countPatterns(const TrainingSet& training);

/// Each class's share of a pattern, after adding smoothing·K samples in the classes' overall
/// shares.
class JointTable {
 public:
  JointTable(const Matrix& counts, double smoothing);
  /// Sums over the levels of a method that says nothing.
  void logCounts(const Features& features, std::size_t sample, std::span<double> scores) const;

 private:
  const Matrix& counts_;
  Vector pseudoCounts_;
};

}  // namespace summa

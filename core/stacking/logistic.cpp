// Multinomial logistic regression by Newton's method. Conjugate gradients solve each step from
// products with the Hessian, which is never formed: a product costs O(NMK).
#include <algorithm>
#include <utility>

#include "core/common/maths.hpp"
#include "core/labels/classification.hpp"
#include "core/stacking/learners.hpp"

namespace summa {
namespace {

constexpr std::size_t maxNewtonSteps = 100, maxInnerSteps = 200, maxHalvings = 40;
/// On the length of the gradient, for each example.
constexpr double tolerance = 1e-9;
/// Keeps the intercept finite for a class that a training set lacks, and moves no other.
constexpr double interceptPenalty = 1e-8;

void addMultiple(Matrix& target, double factor, const Matrix& source) {
  for (std::size_t j = 0; j < target.cells().size(); ++j)
    target.cells()[j] += factor * source.cells()[j];
}

double dot(const Matrix& a, const Matrix& b) { return summa::dot(a.cells(), b.cells()); }

class Objective {
 public:
  Objective(const TrainingSet& training, double penalty)
      : training_(training),
        penalty_(penalty),
        firstFree_(training.classes == 2),
        probabilities_(training.examples.size(), training.classes) {}

  /// The penalised loss. The other two are taken at the point last given here.
  double moveTo(const Matrix& parameters) {
    double loss = dot(parameters, penalised(parameters)) / 2;
    for (std::size_t e = 0; e < probabilities_.rows(); ++e) {
      const std::span<double> row = probabilities_.row(e);
      linearScores(parameters, features(e), row);
      loss -= row[training_.examples[e].label];
      loss += softmax(row);
    }
    return loss;
  }

  Matrix gradient(const Matrix& parameters) const {
    Matrix total = penalised(parameters);
    for (std::size_t e = 0; e < probabilities_.rows(); ++e) {
      for (std::size_t c = firstFree_; c < training_.classes; ++c) {
        addFeatures(total, e, c, probabilities_(e, c) - (c == training_.examples[e].label));
      }
    }
    return total;
  }

  /// Each example adds x xᵀ ⊗ (diag p − p pᵀ) to the Hessian.
  Matrix hessianTimes(const Matrix& direction) const {
    Matrix total = penalised(direction);
    Vector change(training_.classes);
    for (std::size_t e = 0; e < probabilities_.rows(); ++e) {
      linearScores(direction, features(e), change);
      const double meanChange = summa::dot(change, probabilities_.row(e));
      for (std::size_t c = firstFree_; c < training_.classes; ++c) {
        addFeatures(total, e, c, probabilities_(e, c) * (change[c] - meanChange));
      }
    }
    return total;
  }

 private:
  std::span<const Feature> features(std::size_t example) const {
    return training_.features.row(training_.examples[example].sample);
  }

  void addFeatures(Matrix& total, std::size_t example, std::size_t c, double factor) const {
    for (const auto& [index, value] : features(example)) total(index, c) += factor * value;
    total(total.rows() - 1, c) += factor;
  }

  /// The gradient of the penalty.
  Matrix penalised(Matrix parameters) const {
    for (std::size_t j = 0; j < parameters.rows(); ++j) {
      for (double& entry : parameters.row(j))
        entry *= j + 1 < parameters.rows() ? penalty_ : interceptPenalty;
    }
    return parameters;
  }

  const TrainingSet& training_;
  double penalty_;
  std::size_t firstFree_;
  Matrix probabilities_;
};

/// Solves Hessian·step = gradient, until the residual has shrunk by the factor `accuracy`.
Matrix newtonStep(const Objective& objective, const Matrix& gradient, double accuracy) {
  Matrix step(gradient.rows(), gradient.columns()), residual = gradient, direction = gradient;
  double left = dot(residual, residual);
  const double enough = square(accuracy) * left;
  for (std::size_t inner = 0; inner < maxInnerSteps && left > enough; ++inner) {
    const Matrix product = objective.hessianTimes(direction);
    const double curvature = dot(direction, product);
    if (curvature <= 0) break;
    addMultiple(step, left / curvature, direction);
    addMultiple(residual, -left / curvature, product);
    const double before = std::exchange(left, dot(residual, residual));
    Matrix next = residual;
    addMultiple(next, left / before, direction);
    direction = std::move(next);
  }
  return step;
}

}  // namespace

Convergence fitLogistic(const TrainingSet& training, double penalty, Matrix& parameters) {
  if (parameters.rows() == 0) parameters = Matrix(training.features.width() + 1, training.classes);
  Objective objective(training, penalty);
  double loss = objective.moveTo(parameters);
  Convergence convergence;
  while (convergence.iterations < maxNewtonSteps) {
    const Matrix gradient = objective.gradient(parameters);
    const double length = std::sqrt(dot(gradient, gradient)) / training.examples.size();
    if (convergence.record(length, tolerance)) break;

    const Matrix step = newtonStep(objective, gradient, std::clamp(std::sqrt(length), 0.01, 0.1));
    // Armijo's rule. Near the optimum the gain is below the rounding of the loss, so allow for
    // that.
    const double allowed = loss + 1e-12 * (loss + training.examples.size());
    double size = 1;
    addMultiple(parameters, -size, step);
    for (std::size_t halving = 0;; ++halving) {
      loss = objective.moveTo(parameters);
      if (loss <= allowed - 1e-4 * size * dot(gradient, step) || halving == maxHalvings) break;
      addMultiple(parameters, size /= 2, step);
    }
  }
  return convergence;
}

}  // namespace summa

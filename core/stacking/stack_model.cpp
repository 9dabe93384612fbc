#include "core/stacking/stack_model.hpp"

#include <numeric>

#include "core/common/limits.hpp"
#include "core/common/summary.hpp"

namespace summa {
namespace {

void validate(const StackModel& model) {
  const bool joint = model.learner == Learner::joint;
  requireIntact(!model.methods.empty() && model.encoders.size() == model.methods.size(),
                "it lacks an encoder for each method");
  double rows = 1;
  for (const Encoder& encoder : model.encoders) {
    requireIntact(encoder.valid() && !(joint && encoder.scaling),
                  "an encoder's numbers are out of order");
    rows = joint ? rows * encoder.width() : rows + encoder.width();
  }
  requireIntact(model.classes.size() >= 2 && model.parameters.columns() == model.classes.size() &&
                    model.parameters.rows() == rows,
                "its parameters do not match its encoders and classes");
  for (const double parameter : model.parameters.cells()) {
    requireIntact(std::abs(parameter) < maxSummable && (!joint || parameter >= 0),
                  "a parameter is out of range");
  }
  requireIntact(model.smoothing > 1 / maxSummable && model.smoothing < maxSummable,
                "its smoothing is out of range");
}

/// Makes labels that index `given` index the model's classes.
void matchLabels(const StackModel& model, const std::vector<std::string>& given,
                 std::vector<Vector>& columns) {
  Vector indexes;
  for (const std::string& name : given) {
    indexes.push_back(std::find(model.classes.begin(), model.classes.end(), name) -
                      model.classes.begin());
  }
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (double& cell : columns[i]) {
      if (std::isnan(cell)) continue;
      const bool index = cell == std::floor(cell) && cell >= 0 && cell < given.size();
      if (!index || indexes[static_cast<std::size_t>(cell)] == model.classes.size()) {
        fail("not-labels", quote(model.methods[i]), " gives ",
             index ? quote(given[static_cast<std::size_t>(cell)]) : concat(cell),
             ", but the model takes the labels ", quoteList(model.classes), ", or their indexes.");
      }
      cell = indexes[static_cast<std::size_t>(cell)];
    }
  }
}

double logSum(std::span<const double> logarithms) {
  Vector copy(logarithms.begin(), logarithms.end());
  return softmax(copy);
}

/// Each method's term in the log odds of a linear learner with two classes.
std::vector<Vector> contributionsOf(const StackModel& model, const Features& features) {
  std::vector<Vector> terms(features.methods(), Vector(features.samples()));
  for (std::size_t k = 0; k < features.samples(); ++k) {
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const auto [index, value] = features.row(k)[i];
      terms[i][k] = value * (model.parameters(index, 1) - model.parameters(index, 0));
    }
  }
  return terms;
}

}  // namespace

void StackModel::classify(const Features& features, std::span<const std::size_t> samples,
                          Matrix& logProbabilities) const {
  std::optional<JointTable> table;
  if (learner == Learner::joint) table.emplace(parameters, smoothing);
  for (const std::size_t sample : samples) {
    const std::span<double> scores = logProbabilities.row(sample);
    if (table) {
      table->logCounts(features, sample, scores);
    } else {
      linearScores(parameters, features.row(sample), scores);
    }
    const double total = logSum(scores);
    for (double& score : scores) score -= total;
  }
}

double logOddsOf(std::span<const double> logProbabilities, std::size_t label) {
  if (logProbabilities.size() == 2) return logProbabilities[label] - logProbabilities[1 - label];
  Vector others(logProbabilities.begin(), logProbabilities.end());
  others.erase(others.begin() + label);
  return logProbabilities[label] - softmax(others);
}

void StackPrediction::fill(std::vector<std::string> names, const Matrix& logProbabilities) {
  Classification classification;
  classification.prepare(std::move(names), logProbabilities.rows());
  Vector distribution(logProbabilities.columns());
  for (std::size_t k = 0; k < logProbabilities.rows(); ++k) {
    const auto row = logProbabilities.row(k);
    for (std::size_t c = 0; c < row.size(); ++c) distribution[c] = std::exp(row[c]);
    classification.set(k, distribution);
    const std::size_t shown =
        row.size() == 2 ? 1 : std::max_element(row.begin(), row.end()) - row.begin();
    scores.push_back(logOddsOf(row, shown));
    probabilities.push_back(distribution[shown]);
  }
  classes = std::move(classification.classes);
  labels = std::move(classification.labels);
  classProbabilities = std::move(classification.probabilities);
}

StackPrediction predictStack(const StackModel& model, std::vector<Vector> columns,
                             const PredictOptions& options,
                             const std::optional<std::vector<std::string>>& classes) {
  validate(model);
  requireColumnForEach(model.methods, columns.size());
  requireWithinCellLimit(columns.front().size(), model.classes.size());
  if (model.takesLabels) matchLabels(model, classes.value_or(model.classes), columns);

  const Features features(model.encoders, columns);
  std::vector<std::size_t> samples(features.samples());
  std::iota(samples.begin(), samples.end(), 0);
  Matrix logProbabilities(samples.size(), model.classes.size());
  model.classify(features, samples, logProbabilities);

  StackPrediction result;
  result.fill(model.classes, logProbabilities);
  if (options.contributions && model.classes.size() == 2 && model.learner != Learner::joint) {
    result.contributions = contributionsOf(model, features);
  }
  return result;
}

}  // namespace summa

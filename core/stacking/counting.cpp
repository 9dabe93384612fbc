// The learners that count: naive Bayes and the full joint table.
#include "core/common/rule_options.hpp"
#include "core/labels/classification.hpp"
#include "core/stacking/learners.hpp"

namespace summa {
namespace {

/// The rows of the joint table that agree with a sample's levels.
std::vector<std::size_t> patternsOf(const Features& features, std::size_t sample) {
  std::size_t first = 0, stride = 1;
  std::vector<std::size_t> patterns{0};
  for (std::size_t i = 0; i < features.methods(); ++i) {
    const auto [index, value] = features.row(sample)[i];
    const std::size_t levels = features.start(i + 1) - features.start(i);
    if (value != 0) {
      first += (index - features.start(i)) * stride;
    } else {
      const std::size_t before = patterns.size();
      for (std::size_t j = 0; j < before * (levels - 1); ++j)
        patterns.push_back(patterns[j] + stride);
    }
    stride *= levels;
  }
  for (std::size_t& pattern : patterns) pattern += first;
  return patterns;
}

}  // namespace

Matrix fitNaiveBayes(const TrainingSet& training, double smoothing) {
  const Features& features = training.features;
  Matrix counts(features.width() + 1, training.classes, smoothing);
  const std::span<double> priors = counts.row(features.width());
  for (const auto& [sample, label] : training.examples) {
    ++priors[label];
    for (const auto& [index, value] : features.row(sample)) counts(index, label) += value;
  }
  for (std::size_t i = 0; i < features.methods(); ++i)
    toLogShares(counts, features.start(i), features.start(i + 1));
  scaleToShares(priors);
  for (double& prior : priors) prior = std::log(prior);
  return counts;
}

Matrix countPatterns(const TrainingSet& training) {
  const Features& features = training.features;
  double patterns = 1;
  for (std::size_t i = 0; i < features.methods(); ++i)
    patterns *= features.start(i + 1) - features.start(i);
  if (patterns * training.classes > maxJointCells) {
    fail("too-large", "The joint table of ", counted(features.methods(), "method"), " would have ",
         patterns * training.classes, " cells, past the limit of ", maxJointCells,
         ". Use fewer methods or bins, or the learner \"naiveBayes\".");
  }
  Matrix counts(static_cast<std::size_t>(patterns), training.classes);
  for (const auto& [sample, label] : training.examples)
    ++counts(patternsOf(features, sample).front(), label);
  return counts;
}

JointTable::JointTable(const Matrix& counts, double smoothing)
    : counts_(counts), pseudoCounts_(counts.columns(), smoothing) {
  for (std::size_t pattern = 0; pattern < counts.rows(); ++pattern) {
    for (std::size_t c = 0; c < counts.columns(); ++c) pseudoCounts_[c] += counts(pattern, c);
  }
  scaleToShares(pseudoCounts_);
  for (double& count : pseudoCounts_) count *= smoothing * counts.columns();
}

void JointTable::logCounts(const Features& features, std::size_t sample,
                           std::span<double> scores) const {
  std::copy(pseudoCounts_.begin(), pseudoCounts_.end(), scores.begin());
  for (const std::size_t pattern : patternsOf(features, sample)) {
    for (std::size_t c = 0; c < scores.size(); ++c) scores[c] += counts_(pattern, c);
  }
  for (double& score : scores) score = std::log(score);
}

}  // namespace summa

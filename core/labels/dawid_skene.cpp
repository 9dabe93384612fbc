#include "core/labels/dawid_skene.hpp"

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"

namespace summa {

DawidSkene::DawidSkene(LabelColumns input, const DawidSkeneOptions& options)
    : options_(options), table_(toLabelTable(std::move(input), options)) {
  requireOption(options.smoothing >= 1e-12 && options.smoothing <= 1e6, "smoothing",
                "from 1e-12 to 1e6", options.smoothing);
  requireOption(options.tolerance >= 0, "tolerance", "0 or more", options.tolerance);
  requireOption(options.maxIterations > 0 && options.maxIterations <= 100'000, "maxIterations",
                "from 1 to 100000", options.maxIterations);
  const std::size_t classes = table_.classes.size(), methods = table_.methods.size();
  if (methods * square(classes) > maxConfusionCells) {
    fail("too-many-classes", "The confusion matrices of ", counted(methods, "method"), " over ",
         classes, " classes are past the limit of ", maxConfusionCells,
         " cells. Use majorityVote, or merge classes.");
  }
  requireWithinCellLimit(table_.samples(), classes);

  posteriors_ = Matrix(table_.samples(), classes);
  starts_ = {0};
  for (std::size_t k = 0; k < table_.samples(); ++k) {
    for (std::size_t i = 0; i < methods; ++i) {
      if (std::isnan(table_.columns[i][k])) continue;
      const auto given = static_cast<std::size_t>(table_.columns[i][k]);
      answers_.push_back(i * classes + given);
      ++posteriors_(k, given);
    }
    scaleToShares(posteriors_.row(k));
    starts_.push_back(answers_.size());
  }
}

std::span<const std::uint32_t> DawidSkene::answersOf(std::size_t sample) const {
  return std::span(answers_).subspan(starts_[sample], starts_[sample + 1] - starts_[sample]);
}

void DawidSkene::estimateMethods() {
  const std::size_t classes = table_.classes.size();
  Matrix counts(table_.methods.size() * classes, classes, options_.smoothing);
  priors_.assign(classes, options_.smoothing);
  for (std::size_t k = 0; k < posteriors_.rows(); ++k) {
    const auto posterior = posteriors_.row(k);
    for (std::size_t c = 0; c < classes; ++c) priors_[c] += posterior[c];
    for (const std::uint32_t answer : answersOf(k)) {
      for (std::size_t c = 0; c < classes; ++c) counts(answer, c) += posterior[c];
    }
  }
  scaleToShares(priors_);
  for (std::size_t first = 0; first < counts.rows(); first += classes) {
    toLogShares(counts, first, first + classes);
  }
  logChances_ = std::move(counts);
}

/// Returns the largest change of a probability. A sample without answers keeps a row of zeros.
double DawidSkene::estimateSamples() {
  Vector logPriors = priors_, posterior;
  for (double& entry : logPriors) entry = std::log(entry);
  double change = 0;
  logLikelihood_ = 0;
  for (std::size_t k = 0; k < posteriors_.rows(); ++k) {
    if (answersOf(k).empty()) continue;
    posterior = logPriors;
    for (const std::uint32_t answer : answersOf(k)) {
      for (std::size_t c = 0; c < posterior.size(); ++c) posterior[c] += logChances_(answer, c);
    }
    logLikelihood_ += softmax(posterior);
    for (std::size_t c = 0; c < posterior.size(); ++c) {
      change = std::max(change, std::abs(posterior[c] - posteriors_(k, c)));
      posteriors_(k, c) = posterior[c];
    }
  }
  return change;
}

double DawidSkene::step() {
  estimateMethods();
  if (convergence_.record(estimateSamples(), options_.tolerance)) return 1;
  return static_cast<double>(convergence_.iterations) / options_.maxIterations;
}

DawidSkeneResult DawidSkene::result() const {
  DawidSkeneResult result{.logLikelihood = logLikelihood_, .convergence = convergence_};
  result.begin(table_);
  result.priors = priors_;
  for (std::size_t k = 0; k < posteriors_.rows(); ++k) {
    if (answersOf(k).empty()) {
      result.setUnanswered(k, priors_);
    } else {
      result.set(k, posteriors_.row(k));
    }
  }

  const std::size_t classes = priors_.size();
  for (std::size_t first = 0; first < logChances_.rows(); first += classes) {
    Matrix& confusion = result.confusion.emplace_back(classes, classes);
    double& accuracy = result.accuracies.emplace_back();
    for (std::size_t c = 0; c < classes; ++c) {
      for (std::size_t given = 0; given < classes; ++given)
        confusion(c, given) = std::exp(logChances_(first + given, c));
      accuracy += priors_[c] * confusion(c, c);
    }
  }

  if (!convergence_.converged) {
    result.notes.push_back(
        {.code = "not-converged",
         .severity = Severity::warning,
         .message = concat("A probability still moved by ", convergence_.history.back(), " after ",
                           counted(convergence_.iterations, "iteration"),
                           ". Raise maxIterations if that matters.")});
  }
  if (table_.methods.size() < 3) {
    result.notes.push_back({.code = "too-few-methods",
                            .severity = Severity::warning,
                            .message = "With fewer than three methods the data cannot tell whose "
                                       "mistakes a disagreement shows, "
                                       "so the confusion matrices are only one fit among many."});
  }
  result.end(table_);
  return result;
}

}  // namespace summa

#include "core/labels/classification.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/limits.hpp"
#include "core/common/rule_options.hpp"

namespace summa {

std::int32_t bestClass(std::span<const double> probabilities) {
  const auto best = std::max_element(probabilities.begin(), probabilities.end());
  const auto tied =
      std::count_if(probabilities.begin(), probabilities.end(),
                    [&](double probability) { return tiesWithBest(probability, *best); });
  return tied == 1 ? best - probabilities.begin() : undecided;
}

double softmax(std::span<double> logarithms) {
  const double greatest = *std::max_element(logarithms.begin(), logarithms.end());
  for (double& entry : logarithms) entry = std::exp(entry - greatest);
  return greatest + std::log(scaleToShares(logarithms));
}

void toLogShares(Matrix& counts, std::size_t from, std::size_t to) {
  for (std::size_t c = 0; c < counts.columns(); ++c) {
    double total = 0;
    for (std::size_t j = from; j < to; ++j) total += counts(j, c);
    for (std::size_t j = from; j < to; ++j) counts(j, c) = std::log(counts(j, c) / total);
  }
}

void Classification::prepare(std::vector<std::string> names, std::size_t samples) {
  requireWithinCellLimit(samples, names.size());
  classes = std::move(names);
  labels.assign(samples, undecided);
  probabilities.assign(classes.size(), Vector(samples));
}

void Classification::set(std::size_t sample, std::span<const double> distribution) {
  for (std::size_t c = 0; c < classes.size(); ++c) probabilities[c][sample] = distribution[c];
  labels[sample] = bestClass(distribution);
}

void Classification::setUnanswered(std::size_t sample, std::span<const double> prior) {
  set(sample, prior);
  labels[sample] = undecided;
}

void Classification::noteUndecided() {
  const std::size_t count = std::count(labels.begin(), labels.end(), undecided);
  if (count == 0) return;
  notes.push_back({.code = "undecided-samples",
                   .message = concat("The label is -1 for ", counted(count, "sample"),
                                     ", where the best classes tie or no method answered.")});
}

}  // namespace summa

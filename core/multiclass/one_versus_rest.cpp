#include "core/multiclass/one_versus_rest.hpp"

namespace summa {
namespace {

std::int32_t bestClass(const std::vector<ClassFit>& fits, std::size_t sample, Decision decision) {
  std::int32_t best = -1;
  double highest = -std::numeric_limits<double>::infinity();
  for (std::size_t label = 0; label < fits.size(); ++label) {
    const ClassFit& fit = fits[label];
    const double score =
        (decision == Decision::likelihood ? fit.scores : fit.probabilities)[sample];
    if (fit.labels[sample] < 0 || score < highest) continue;
    best = score > highest ? static_cast<std::int32_t>(label) : -1;
    highest = score;
  }
  return best;
}

}  // namespace

ClassChoice chooseClasses(const std::vector<ClassFit>& fits, Decision decision) {
  const std::size_t samples = fits.at(0).scores.size();
  ClassChoice choice{.probabilities = std::vector(fits.size(), Vector(samples))};
  for (std::size_t k = 0; k < samples; ++k) {
    choice.labels.push_back(bestClass(fits, k, decision));
    double total = 0;
    for (const ClassFit& fit : fits) total += fit.probabilities[k];
    for (std::size_t label = 0; label < fits.size(); ++label) {
      choice.probabilities[label][k] =
          total > 0 ? fits[label].probabilities[k] / total : 1.0 / fits.size();
    }
  }
  return choice;
}

}  // namespace summa

#include "core/labels/evaluate_labels.hpp"

#include "core/common/maths.hpp"
#include "core/common/rule_options.hpp"

namespace summa {
namespace {

/// One more than the greatest index.
std::size_t classesAmong(std::span<const double> indexes, double least, std::string_view name) {
  double greatest = 0;
  for (std::size_t k = 0; k < indexes.size(); ++k) {
    const double index = indexes[k];
    if (std::isnan(index)) continue;
    if (index != std::floor(index) || index < least || index >= maxLabelClasses) {
      fail("invalid-input", name, "[", k, "] is ", index,
           ", but must be the index of a class, from 0 to ", maxLabelClasses - 1, ", or NaN.");
    }
    greatest = std::max(greatest, index);
  }
  return static_cast<std::size_t>(greatest) + 1;
}

Vector sharesOfTie(std::size_t sample, std::size_t classes,
                   const std::optional<std::vector<Vector>>& probabilities) {
  Vector shares(classes, 1);
  for (std::size_t c = 0; probabilities && c < classes; ++c)
    shares[c] = (*probabilities)[c][sample];
  const double best = *std::max_element(shares.begin(), shares.end());
  for (double& share : shares) share = tiesWithBest(share, best);
  scaleToShares(shares);
  return shares;
}

}  // namespace

std::size_t requireClassIndexes(std::span<const double> truth, std::size_t samples) {
  if (truth.size() != samples) {
    fail("invalid-input", "The truth has ", counted(truth.size(), "label"), ", but there are ",
         counted(samples, "sample"), ". Use NaN where it is unknown.");
  }
  return classesAmong(truth, 0, "truth");
}

LabelEvaluation evaluateLabels(const Vector& labels, const Vector& truth,
                               const std::optional<std::vector<Vector>>& probabilities) {
  std::size_t classes = std::max(requireClassIndexes(truth, labels.size()),
                                 classesAmong(labels, undecided, "labels"));
  if (probabilities) {
    const auto fits = [&](const Vector& column) { return column.size() == labels.size(); };
    if (probabilities->size() < classes ||
        !std::all_of(probabilities->begin(), probabilities->end(), fits)) {
      fail("invalid-input", "The truth and the labels need ", classes,
           " classes, but the result does not have a full column ",
           "of probabilities for each. The truth must hold indexes into its classes, from 0.");
    }
    classes = classesAmong(Vector{probabilities->size() - 1.0}, 0, "classes");
  } else {
    classes = std::max<std::size_t>(classes, 2);
  }

  LabelEvaluation result{.confusion = Matrix(classes, classes)};
  for (std::size_t k = 0; k < labels.size(); ++k) {
    if (std::isnan(labels[k]) || std::isnan(truth[k])) continue;
    ++result.samples;
    const auto row = result.confusion.row(static_cast<std::size_t>(truth[k]));
    if (labels[k] != undecided) {
      ++row[static_cast<std::size_t>(labels[k])];
      continue;
    }
    ++result.undecided;
    const Vector shares = sharesOfTie(k, classes, probabilities);
    for (std::size_t c = 0; c < classes; ++c) row[c] += shares[c];
  }
  if (result.samples == 0) fail("empty-input", "No sample has both a label and a truth.");

  Vector recalls;
  for (std::size_t c = 0; c < classes; ++c) {
    const double members = sum(result.confusion.row(c));
    result.accuracy += result.confusion(c, c);
    if (members > 0) recalls.push_back(result.confusion(c, c) / members);
  }
  result.accuracy /= result.samples;
  result.balancedAccuracy = mean(recalls);
  return result;
}

}  // namespace summa

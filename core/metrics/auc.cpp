#include "core/metrics/auc.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"
#include "core/metrics/truth.hpp"
#include "core/ranks/ordering.hpp"

namespace summa {
namespace {

/// For each class, and each of its samples in input order, the share of the other class against
/// which the sample is rightly ordered. Either class's mean is the AUC.
std::array<Vector, 2> placements(std::span<const double> scores, std::span<const double> truth) {
  const Ordering ordering(scores);
  Vector otherClassAbove(scores.size(), gap);
  std::array<double, 2> seen{};
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    const auto before = seen;
    for (std::size_t place = from; place < to; ++place) {
      if (const double label = truth[ordering[place]]; !std::isnan(label)) ++seen[label == 1];
    }
    for (std::size_t place = from; place < to; ++place) {
      const double label = truth[ordering[place]];
      if (!std::isnan(label))
        otherClassAbove[ordering[place]] = (before[label == 0] + seen[label == 0]) / 2;
    }
  });
  std::array<Vector, 2> byClass;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    if (std::isnan(otherClassAbove[k])) continue;
    const bool positive = truth[k] == 1;
    const double share = otherClassAbove[k] / seen[!positive];
    byClass[positive].push_back(positive ? 1 - share : share);
  }
  return byClass;
}

}  // namespace

double auc(std::span<const double> scores, std::span<const double> truth) {
  const auto [negatives, positives] = placements(scores, truth);
  return negatives.empty() || positives.empty() ? gap : mean(positives);
}

AucComparison compareAucs(const Vector& first, const Vector& second, const Vector& truth) {
  requireBinaryLabels(truth, first.size(), "truth");
  requireBinaryLabels(truth, second.size(), "truth");
  Vector shared = truth;
  for (std::size_t k = 0; k < shared.size(); ++k) {
    if (std::isnan(first[k]) || std::isnan(second[k])) shared[k] = gap;
  }
  const auto a = placements(first, shared);
  const auto b = placements(second, shared);
  if (a[0].size() < 2 || a[1].size() < 2) {
    fail("one-class",
         "Comparing two AUCs needs two positives and two negatives that both methods scored, but "
         "there are ",
         counted(a[1].size(), "positive"), " and ", counted(a[0].size(), "negative"), ".");
  }

  AucComparison result{.auc = {mean(a[1]), mean(b[1])}, .samples = a[0].size() + a[1].size()};
  result.difference = result.auc[0] - result.auc[1];
  double variance = 0;
  for (const int label : {0, 1}) {
    const double count = a[label].size();
    for (std::size_t k = 0; k < a[label].size(); ++k) {
      variance += square(a[label][k] - b[label][k] - result.difference) / (count * (count - 1));
    }
  }
  result.standardError = std::sqrt(variance);
  const double reach = normalQuantile(0.975) * result.standardError;
  result.interval = {std::max(-1.0, result.difference - reach),
                     std::min(1.0, result.difference + reach)};
  return result;
}

}  // namespace summa

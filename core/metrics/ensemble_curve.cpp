#include "core/metrics/ensemble_curve.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/metrics/auc.hpp"
#include "core/metrics/truth.hpp"
#include "core/summa/estimate.hpp"

namespace summa {
namespace {

Vector chooseSizes(std::size_t methods, std::size_t maxPoints) {
  Vector sizes{1};
  while (sizes.back() < methods) {
    const double progress = sizes.size() / (maxPoints - 1.0);
    const double spaced = methods <= maxPoints ? 0 : std::round(std::pow(methods, progress));
    sizes.push_back(std::max(sizes.back() + 1, spaced));
  }
  return sizes;
}

/// The true AUC at each size, as the methods join in the given order.
Vector growEnsemble(const RankMatrix& ranks, const std::vector<std::size_t>& order,
                    const Vector& weights, const Vector& sizes, const Vector& truth) {
  Vector scores(ranks.samples);
  Vector aucs;
  for (std::size_t joined = 0; joined < order.size(); ++joined) {
    const RankColumn& column = ranks.columns[order[joined]];
    const double factor = weights[order[joined]] * column.unit();
    for (std::size_t k = 0; k < ranks.samples; ++k) scores[k] -= factor * column.offsets[k];
    if (joined + 1 == sizes[aucs.size()]) aucs.push_back(auc(scores, truth));
  }
  return aucs;
}

}  // namespace

EnsembleCurve ensembleCurve(const Columns& table, const FittedWeights& fit, const Vector& truth,
                            const EnsembleCurveOptions& options) {
  requireBinaryLabels(truth, table.samples(), "truth");
  requireOption(options.repeats >= 2, "repeats", "at least 2", options.repeats);
  requireOption(options.maxPoints >= 2, "maxPoints", "at least 2", options.maxPoints);
  const std::size_t methods = table.methods.size();
  if (fit.auc.size() != methods || fit.weights.size() != methods) {
    fail("invalid-input", "The result has ", counted(fit.auc.size(), "method"),
         " but the input has ", methods, ". Pass the input that the result was fitted to.");
  }
  if (std::isnan(auc(truth, truth)))
    fail("one-class", "The truth must have both positives and negatives.");

  const RankMatrix ranks = rankAll(table, fit);
  EnsembleCurve curve{.sizes = chooseSizes(methods, options.maxPoints)};
  std::vector<std::size_t> order = bestFirst(fit.auc, fit.estimator);
  curve.summa = growEnsemble(ranks, order, fit.weights, curve.sizes, truth);

  Random random(fit.seed);
  std::vector<Vector> bySize(curve.sizes.size());
  for (std::size_t repeat = 0; repeat < options.repeats; ++repeat) {
    random.shuffle(order);
    const Vector aucs = growEnsemble(ranks, order, Vector(methods, 1), curve.sizes, truth);
    for (std::size_t point = 0; point < aucs.size(); ++point) bySize[point].push_back(aucs[point]);
  }
  for (const Vector& aucs : bySize) {
    curve.meanRank.push_back(mean(aucs));
    curve.meanRankError.push_back(standardError(aucs));
  }
  return curve;
}

}  // namespace summa

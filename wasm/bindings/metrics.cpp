#include "core/metrics/agreement.hpp"
#include "core/metrics/auc.hpp"
#include "core/metrics/ensemble_curve.hpp"
#include "core/metrics/evaluate.hpp"
#include "wasm/bindings/summa.hpp"

namespace summa::js {

SUMMA_RECORD(EvaluateOptions, direction, missing, threshold, maxPoints);
SUMMA_RECORD(RocCurve, falsePositiveRate, truePositiveRate);
SUMMA_RECORD(PrecisionRecallCurve, selected, precision, recall);
SUMMA_RECORD(Evaluation, auc, averagePrecision, threshold, sensitivity, specificity,
             balancedAccuracy, positives, negatives, prevalence, roc, precisionRecall);
SUMMA_RECORD(AucComparison, auc, difference, standardError, interval, samples);
SUMMA_RECORD(RankingOptions, direction, missing, ties, seed);
SUMMA_RECORD(FittedWeights, estimator, auc, weights, direction, missing, ties, seed);
SUMMA_RECORD(EnsembleCurveOptions, repeats, maxPoints);
SUMMA_RECORD(EnsembleCurve, sizes, summa, meanRank, meanRankError);

EMSCRIPTEN_BINDINGS(metrics) {
  expose<&agreement>("agreement", {"input", "options"});
  expose<&correlate>("correlate", {"first", "second"});
  expose<&ensembleCurve>("ensembleCurve", {"input", "result", "truth", "options"});
  expose<&evaluate>("evaluate", {"scores", "truth", "options"});
  expose<&compareAucs>("compareAucs", {"first", "second", "truth"});
}

}  // namespace summa::js

#include "core/metrics/auc.hpp"
#include "core/metrics/evaluate.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_RECORD(EvaluateOptions, direction, missing, threshold, maxPoints);
SUMMA_RECORD(RocCurve, falsePositiveRate, truePositiveRate);
SUMMA_RECORD(PrecisionRecallCurve, selected, precision, recall);
SUMMA_RECORD(Evaluation, auc, averagePrecision, threshold, sensitivity, specificity,
             balancedAccuracy, positives, negatives, prevalence, roc, precisionRecall);
SUMMA_RECORD(AucComparison, auc, difference, standardError, interval, samples);

EMSCRIPTEN_BINDINGS(metrics) {
  expose<&evaluate>("evaluate", {"scores", "truth", "options"});
  expose<&compareAucs>("compareAucs", {"first", "second", "truth"});
}

}  // namespace summa::js

#include "core/experiments/rank_profile.hpp"
#include "core/experiments/trace.hpp"
#include "core/experiments/trials.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_RECORD(RankProfileOptions, bins);
SUMMA_RECORD(RankBins, meanRank, observed, predicted);
SUMMA_RECORD(RankProfile, ranks, meanPositiveRank, meanNegativeRank, delta, auc, bins);
SUMMA_RECORD(TraceOptions, steps, prevalence);
SUMMA_RECORD(TraceStep, diagonal, weights, auc);
SUMMA_RECORD(SummaTrace, steps, skew, prevalence);
SUMMA_RECORD(Inference, auc, scores, direction, missing, ties, seed);
SUMMA_RECORD(Assessment, auc, correlation, aucError, summa, meanRank, best);
SUMMA_RECORD(TrialOptions, repeats, seed);
SUMMA_RECORD(TrialSummary, mean, standardError, lowest, highest);
SUMMA_RECORD(Trials, repeats, correlation, aucError, summa, meanRank, best, beatsMeanRank,
             upsideDown, beatenByAtMost);

EMSCRIPTEN_BINDINGS(experiments) {
  expose<&rankProfile>("rankProfile", {"scores", "truth", "options"});
  expose<&traceSumma>("traceSumma", {"input", "options"});
  expose<&assessFit>("assessFit", {"input", "result", "truth"});
  expose<&trialSeeds>("trialSeeds", {"options"});
  expose<&drawSubset>("drawSubset", {"methods", "size", "seed"});
  expose<&summariseTrials>("summariseTrials", {"assessments"});
}

}  // namespace summa::js

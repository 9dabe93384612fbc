#include "wasm/bindings/summa.hpp"

#include "core/summa/fitter.hpp"
#include "core/summa/suggest_labels.hpp"

namespace summa::js {

SUMMA_ENUM(Solver, iterative, sdp);
SUMMA_ENUM(TensorSolver, projection, iterative);
SUMMA_RECORD(SummaOptions, estimator, solver, tensorSolver, prevalence, known, direction, missing,
             ties, decision, top, bootstrap, groups, seed);
SUMMA_RECORD(Coverage, methods, samples);
SUMMA_RECORD(Spectral, lambdaC, lambdaT, dualityGap);
SUMMA_ENUM(Verdict, consistent, dependent, inconclusive);
SUMMA_ENUM(AdviceLevel, trust, caution, doubt);
SUMMA_RECORD(Advice, level, message);
SUMMA_RECORD(ExcessTest, value, standardError, tolerance);
SUMMA_RECORD(ResidualTest, z, size);
SUMMA_RECORD(TrustEvidence, excess, residual, signMargin);
SUMMA_RECORD(Trust, verdict, summary, ranking, methodOrder, aucLevel, prevalence, nextSteps,
             evidence);
SUMMA_RECORD(Dependence, groups, redundancy, effectiveMethods, backwards);
SUMMA_RECORD(Intervals, auc, prevalence, best, resamples);
SUMMA_RECORD(KnownLabels, positives, negatives, calibrated, flipped);
SUMMA_RECORD(SummaResult, methods, auc, weights, prevalence, scores, ranks, probabilities, labels,
             coverage, trust, dependence, intervals, known, correlations, residuals, convergence,
             spectral, notes, model, options, estimatorVersion);
SUMMA_RECORD(LabelCandidates, scores, labels, known);

EMSCRIPTEN_BINDINGS(summa) {
  ExposeClass<SummaFitter>("SummaFitter")
      .constructor<std::vector<std::string>, std::size_t, SummaOptions>(
          {"methods", "samples", "options"})
      .method<&SummaFitter::addColumn>("addColumn", {"column"})
      .method<&SummaFitter::step>("step")
      .method<&SummaFitter::finish>("finish");
  expose<&suggestLabels>("suggestLabels", {"result", "count"});
}

}  // namespace summa::js

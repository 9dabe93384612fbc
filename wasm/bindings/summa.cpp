#include "core/summa/fitter.hpp"
#include "wasm/bindings/model.hpp"

namespace summa::js {

SUMMA_ENUM(Estimator, paper);
SUMMA_ENUM(Solver, iterative, sdp);
SUMMA_ENUM(TensorSolver, projection, iterative);
SUMMA_RECORD(SummaOptions, estimator, solver, tensorSolver, prevalence, direction, missing, ties,
             decision, top, seed);
SUMMA_RECORD(Coverage, methods, samples);
SUMMA_RECORD(Spectral, lambdaC, lambdaT, dualityGap);
SUMMA_RECORD(SummaResult, methods, auc, weights, prevalence, scores, ranks, probabilities, labels,
             coverage, correlations, residuals, convergence, spectral, notes, model, options,
             estimatorVersion);

EMSCRIPTEN_BINDINGS(summa) {
  ExposeClass<SummaFitter>("SummaFitter")
      .constructor<std::vector<std::string>, std::size_t, SummaOptions>(
          {"methods", "samples", "options"})
      .method<&SummaFitter::addColumn>("addColumn", {"column"})
      .method<&SummaFitter::step>("step")
      .method<&SummaFitter::finish>("finish");
}

}  // namespace summa::js

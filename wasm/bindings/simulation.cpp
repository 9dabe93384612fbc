#include "core/simulation/simulate.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_RECORD(Block, size, correlation);
SUMMA_RECORD(SimulateOptions, samples, prevalence, aucs, methods, aucRange, blocks, difficulty,
             levels, gaps, seed);
SUMMA_RECORD(Simulation, methods, columns, truth, aucs);

EMSCRIPTEN_BINDINGS(simulation) { expose<&simulate>("simulate", {"options"}); }

}  // namespace summa::js

#include "core/combine/combine.hpp"

#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_ENUM(CombineRule, meanRank);
SUMMA_RECORD(CombineOptions, rule, direction, missing, ties, seed);
SUMMA_RECORD(Combination, scores, ranks, notes);

EMSCRIPTEN_BINDINGS(combine) { expose<&combine>("combine", {"input", "options"}); }

}  // namespace summa::js

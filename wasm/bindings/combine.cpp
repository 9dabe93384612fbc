#include "core/combine/combine.hpp"

#include "wasm/bindings/rules.hpp"
#include "wasm/bindings/summa.hpp"

namespace summa::js {

SUMMA_ENUM(CombineRule, meanRank, arithmetic, geometric, harmonic, power, kMeans, summaWeights);
SUMMA_RECORD(CombineOptions, rule, weights, power, standardise, estimator, explain, direction,
             missing, ties, seed);
SUMMA_RECORD(Transformed, columns, means);
SUMMA_RECORD(Combination, scores, ranks, labels, centres, weights, transformed, notes);

EMSCRIPTEN_BINDINGS(combine) { expose<&combine>("combine", {"input", "options"}); }

}  // namespace summa::js

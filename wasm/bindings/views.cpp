#include "core/metrics/histogram.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_RECORD(HistogramOptions, bins, range);
SUMMA_RECORD(Histogram, edges, counts);

EMSCRIPTEN_BINDINGS(views) { expose<&histogram>("histogram", {"values", "options"}); }

}  // namespace summa::js

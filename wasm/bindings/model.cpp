#include "wasm/bindings/model.hpp"

namespace summa::js {

SUMMA_RECORD(Prediction, scores, probabilities, labels, contributions);

EMSCRIPTEN_BINDINGS(model) { expose<&predict>("predict", {"model", "input", "options"}); }

}  // namespace summa::js

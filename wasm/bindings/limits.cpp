#include "core/common/limits.hpp"

#include "wasm/bindings/expose.hpp"

namespace summa::js {

EMSCRIPTEN_BINDINGS(limits) {
  expose<&requireWithinCellLimit>("requireWithinCellLimit", {"samples", "methods"});
}

}  // namespace summa::js

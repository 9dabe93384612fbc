#include "core/common/class_columns.hpp"
#include "core/multiclass/one_versus_rest.hpp"
#include "wasm/bindings/model.hpp"

namespace summa::js {
namespace {

ClassColumns split(const std::vector<std::string>& names) { return splitClassColumns(names); }

}  // namespace

SUMMA_RECORD(ClassColumns, methods, classes, column);
SUMMA_RECORD(ClassFit, scores, probabilities, labels);
SUMMA_RECORD(ClassChoice, labels, probabilities);

EMSCRIPTEN_BINDINGS(multiclass) {
  expose<&split>("splitClassColumns", {"methods"});
  expose<&chooseClasses>("chooseClasses", {"fits", "decision"});
}

}  // namespace summa::js

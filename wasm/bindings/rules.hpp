// The types that the rules for combining pass across.
#pragma once

#include "core/common/rule_options.hpp"
#include "core/labels/label_table.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

template <>
struct Convert<Factors> : Convert<PerMethod<double>> {};

SUMMA_RECORD(LabelColumns, methods, columns, classes);

}  // namespace summa::js

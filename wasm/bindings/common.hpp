// The types that several subjects pass across.
#pragma once

#include "core/common/convergence.hpp"
#include "core/common/note.hpp"
#include "core/ranks/ranker.hpp"
#include "wasm/bindings/expose.hpp"

namespace summa::js {

SUMMA_ENUM(Severity, info, warning);
SUMMA_ENUM(Direction, higher, lower);
SUMMA_ENUM(Missing, unknown, last);
SUMMA_ENUM(Ties, average, random);
SUMMA_RECORD(Note, code, severity, message, method, line);
SUMMA_RECORD(Columns, methods, columns);
SUMMA_RECORD(Convergence, converged, iterations, history);

}  // namespace summa::js

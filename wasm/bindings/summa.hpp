#pragma once

#include "core/summa/options.hpp"
#include "wasm/bindings/model.hpp"

namespace summa::js {

SUMMA_ENUM(Estimator, robust, paper);

}  // namespace summa::js

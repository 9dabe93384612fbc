#pragma once

#include "core/model/model.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

SUMMA_ENUM(Decision, likelihood, posterior);
SUMMA_RECORD(Calibration, intercept, slope);
SUMMA_RECORD(RankScale, direction, missing, samples, scored, quantiles);
SUMMA_RECORD(SummaModel, methods, weights, prevalence, calibration, decision, scales);
SUMMA_RECORD(PredictOptions, contributions);

}  // namespace summa::js

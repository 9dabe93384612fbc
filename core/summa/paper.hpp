#pragma once

#include "core/summa/estimate.hpp"
#include "core/summa/options.hpp"

namespace summa {

/// The estimator of Ahsen, Vogel and Stolovitzky. Its numbers are the same in every release.
Estimate estimateAsInPaper(const Evidence& evidence, const SummaOptions& options);

}  // namespace summa

#include "core/metrics/truth.hpp"

#include <cmath>

#include "core/common/error.hpp"

namespace summa {

void requireBinaryLabels(std::span<const double> labels, std::size_t samples,
                         std::string_view name) {
  if (labels.size() != samples) {
    fail("invalid-labels", "There are ", counted(samples, "sample"), " but ", name, " has ",
         counted(labels.size(), "label"),
         ". Give one for each sample, with NaN where it is unknown.");
  }
  for (std::size_t k = 0; k < samples; ++k) {
    if (labels[k] != 0 && labels[k] != 1 && !std::isnan(labels[k])) {
      fail("invalid-labels", "In ", name, ", sample ", k + 1, " has the label ", labels[k],
           ". Use 1 for positive, 0 for negative and NaN for unknown.");
    }
  }
}

}  // namespace summa

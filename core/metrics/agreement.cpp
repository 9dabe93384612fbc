#include "core/metrics/agreement.hpp"

#include <algorithm>

#include "core/common/limits.hpp"
#include "core/common/maths.hpp"
#include "core/ranks/covariance.hpp"

namespace summa {

Matrix agreement(const Columns& table, const RankingOptions& options) {
  requireWithinSpectralLimit(table.methods.size());
  return covariance(rankAll(table, options)).correlations();
}

double correlate(const Vector& first, const Vector& second) {
  if (first.size() != second.size()) {
    fail("invalid-input", "The lists to correlate have ", first.size(), " and ", second.size(),
         " numbers.");
  }
  const auto infinite = [](double value) { return std::isinf(value); };
  if (std::any_of(first.begin(), first.end(), infinite) ||
      std::any_of(second.begin(), second.end(), infinite)) {
    fail("invalid-input",
         "Infinite numbers have no Pearson correlation. Use agreement, which works on ranks.");
  }
  return correlation(first, second);
}

}  // namespace summa

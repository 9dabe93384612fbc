// The area under the ROC curve, over the samples that have both a score and a label.
#pragma once

#include <array>
#include <span>

#include "core/common/columns.hpp"

namespace summa {

/// The chance that a positive outscores a negative, a tie counting half. A gap if a class is
/// absent.
double auc(std::span<const double> scores, std::span<const double> truth);

struct AucComparison {
  std::array<double, 2> auc;
  /// The first less the second.
  double difference = 0;
  double standardError = 0;
  /// 95%, for the difference.
  std::array<double, 2> interval;
  /// The samples that both scored and that have a label.
  std::size_t samples = 0;
};

/// The paired comparison of DeLong, DeLong and Clarke-Pearson.
AucComparison compareAucs(const Vector& first, const Vector& second, const Vector& truth);

}  // namespace summa

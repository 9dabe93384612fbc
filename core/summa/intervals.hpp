#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/common/columns.hpp"

namespace summa {

using Interval = std::array<double, 2>;

/// 95%.
struct Intervals {
  std::vector<Interval> auc;
  Interval prevalence{};
  /// Each method's chance of having the highest AUC.
  Vector best;
  /// How many bootstrap resamples they rest on.
  std::size_t resamples = 0;

  /// Stretches each interval to hold the other's too.
  void widen(const Intervals& other);
};

/// Plausible values of the AUCs and the prevalence, from a bootstrap or a posterior.
class Draws {
 public:
  /// A draw with a value that is not finite is dropped.
  void add(Vector aucs, double prevalence);
  std::size_t size() const { return prevalences_.size(); }

  /// Percentile intervals, stretched to hold the estimates. With no draws they span [0, 1].
  Intervals intervals(const Vector& aucs, double prevalence) const;

 private:
  std::vector<Vector> aucs_;
  Vector prevalences_;
};

}  // namespace summa

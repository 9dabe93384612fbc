#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/summa/options.hpp"
#include "core/summa/robust/diagnosis.hpp"

namespace summa {

/// The ranks that the samples `picks` have among themselves, found by counting, not by sorting.
RankColumn resampleColumn(const RankColumn& column, std::span<const std::uint32_t> picks);

/// Refits on resamples of the samples, or of their groups, one at a time.
class Bootstrap {
 public:
  /// The draws pick samples by their place in `scores`, so the order of the rows changes nothing.
  /// Every refit keeps the table's own `diagnosis`: a resample repeats rows, which a test would
  /// take for dependence.
  Bootstrap(const Evidence& evidence, const Diagnosis& diagnosis, const SummaOptions& options,
            const Vector& scores);

  std::size_t done() const { return done_; }
  void refit();
  Intervals intervals(const Estimate& estimate) const;

 private:
  std::vector<std::uint32_t> pickSamples() const;

  const Evidence& evidence_;
  const Diagnosis& diagnosis_;
  const SummaOptions& options_;
  /// Each sample's unit of resampling, numbered from 0.
  std::vector<std::uint32_t> unitOf_;
  std::uint32_t units_ = 0;
  Evidence resample_;
  SummaOptions resampleOptions_;
  std::size_t done_ = 0;
  Draws draws_;
};

}  // namespace summa

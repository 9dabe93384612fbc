#include "core/summa/bootstrap.hpp"

#include "core/summa/paper.hpp"
#include "core/summa/robust/robust.hpp"

namespace summa {
namespace {

/// Keeps the resamples' random streams clear of those that break each column's ties.
constexpr std::uint32_t firstStream = 1U << 20;

}  // namespace

RankColumn resampleColumn(const RankColumn& column, std::span<const std::uint32_t> picks) {
  // The offsets of different values lie at least 2 apart, so each value has a slot to itself.
  const auto ranked = static_cast<std::int32_t>(column.ranked);
  RankColumn result{.offsets = std::vector<std::int32_t>(picks.size())};
  std::vector<std::int32_t> slots(ranked + 1);
  const std::int32_t gapSlot = ranked;
  for (std::size_t k = 0; k < picks.size(); ++k) {
    const std::int32_t slot =
        column.has(picks[k]) ? (column.offsets[picks[k]] + ranked - 1) >> 1 : gapSlot;
    result.offsets[k] = slot;
    ++slots[slot];
  }
  result.ranked = picks.size() - slots[gapSlot];
  if (result.ranked < picks.size()) {
    result.presence.resize((picks.size() + 63) / 64);
    for (std::size_t k = 0; k < picks.size(); ++k) {
      result.presence[k / 64] |= std::uint64_t{result.offsets[k] != gapSlot} << (k % 64);
    }
  }

  const auto count = static_cast<std::int32_t>(result.ranked);
  std::int32_t before = 0, largestTie = 0;
  for (std::int32_t slot = 0; slot < gapSlot; ++slot) {
    const std::int32_t tied = slots[slot];
    slots[slot] = 2 * before + tied - count;
    before += tied;
    largestTie = std::max(largestTie, tied);
  }
  slots[gapSlot] = 0;
  for (std::int32_t& offset : result.offsets) offset = slots[offset];
  result.varies = largestTie < count;
  return result;
}

Bootstrap::Bootstrap(const Evidence& evidence, const Diagnosis& diagnosis,
                     const SummaOptions& options, const Vector& scores)
    : evidence_(evidence),
      diagnosis_(diagnosis),
      options_(options),
      unitOf_(scores.size()),
      resample_{.methods = evidence.methods},
      resampleOptions_(options) {
  resampleOptions_.top.reset();
  constexpr std::uint32_t unseen = ~0U;
  std::vector<std::uint32_t> unitOfGroup(scores.size(), unseen);
  const Ordering ordering(scores);
  for (std::size_t place = 0; place < ordering.size(); ++place) {
    const std::uint32_t sample = ordering[place];
    std::uint32_t& unit = unitOfGroup[options.groups ? (*options.groups)[sample] : sample];
    if (unit == unseen) unit = units_++;
    unitOf_[sample] = unit;
  }
}

std::vector<std::uint32_t> Bootstrap::pickSamples() const {
  Random random(options_.seed, firstStream + done_);
  std::vector<std::uint32_t> times(units_), picks;
  for (std::uint32_t draw = 0; draw < units_; ++draw) ++times[random.below(units_)];
  picks.reserve(unitOf_.size());
  for (std::uint32_t sample = 0; sample < unitOf_.size(); ++sample) {
    for (std::uint32_t left = times[unitOf_[sample]]; left > 0; --left) picks.push_back(sample);
  }
  return picks;
}

void Bootstrap::refit() {
  const std::vector<std::uint32_t> picks = pickSamples();
  ++done_;
  resample_.ranks = {.samples = picks.size()};
  bool varies = false;
  for (const RankColumn& column : evidence_.ranks.columns) {
    varies |= resample_.ranks.columns.emplace_back(resampleColumn(column, picks)).varies;
  }
  if (!varies) return;
  resample_.covariance = covariance(resample_.ranks);
  if (options_.known) {
    resampleOptions_.known->clear();
    for (const std::uint32_t pick : picks)
      resampleOptions_.known->push_back((*options_.known)[pick]);
  }
  try {
    Estimate estimate = options_.estimator == Estimator::paper
                            ? estimateAsInPaper(resample_, resampleOptions_)
                            : estimateRobustly(resample_, findSignal(resample_), diagnosis_,
                                               resampleOptions_, false);
    draws_.add(std::move(estimate.auc), estimate.prevalence);
  } catch (const Error&) {
    // A resample can lose the overlap that a solver needs. The result counts only those that fit.
    return;
  }
}

Intervals Bootstrap::intervals(const Estimate& estimate) const {
  Intervals result = draws_.intervals(estimate.auc, estimate.prevalence);
  result.resamples = draws_.size();
  // Resampled labels cannot show what the labels leave open, such as the curve far from them.
  if (estimate.intervals) result.widen(*estimate.intervals);
  return result;
}

}  // namespace summa

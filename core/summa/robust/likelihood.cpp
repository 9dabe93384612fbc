#include "core/summa/robust/likelihood.hpp"

#include <algorithm>
#include <cmath>

#include "core/summa/robust/curve.hpp"

namespace summa {
namespace {

constexpr std::size_t rankBins = 12;
/// A cycle is three passes. Large tables start nearer to the answer, and get fewer.
constexpr double fewestCycles = 2, mostCycles = 12, cellsForOneCycle = 1e6;
constexpr double longestLeap = 16;

/// The shares and means of a method's standardised ranks in even bins, which respects its ties.
BinnedScores rankHistogram(const RankColumn& column, double spread) {
  Vector counts(rankBins), totals(rankBins);
  const double binsPerOffset = rankBins / (2.0 * column.ranked);
  for (std::size_t k = 0; k < column.offsets.size(); ++k) {
    if (!column.has(k)) continue;
    const double offset = column.offsets[k];
    const auto bin = static_cast<std::size_t>((offset + column.ranked) * binsPerOffset);
    ++counts[bin];
    totals[bin] += offset;
  }
  BinnedScores histogram;
  for (std::size_t b = 0; b < rankBins; ++b) {
    if (counts[b] == 0) continue;
    histogram.places.push_back(-totals[b] / (counts[b] * 2 * column.ranked * spread));
    histogram.counts.push_back(counts[b] / column.ranked);
  }
  return histogram;
}

/// One step of EM on a state that holds each method's loading and then the prevalence's log odds.
class Step {
 public:
  Step(const RankMatrix& ranks, const Vector& spreads, double start)
      : ranks_(ranks), spreads_(spreads), curves_(ranks.methods(), {logit(start), 0}) {
    for (std::size_t i = 0; i < ranks.methods(); ++i) {
      histograms_.push_back(spreads[i] > 0 ? rankHistogram(ranks.columns[i], spreads[i])
                                           : BinnedScores{});
    }
  }

  Vector operator()(const Vector& state) {
    const Vector chances = expect(state);
    // One sample of each class is imagined, so that neither can vanish.
    const double prevalence = (sum(chances) + 1) / (ranks_.samples + 2);
    const double classSpread = std::sqrt(prevalence * (1 - prevalence));
    Vector next = projectOnColumns(ranks_, chances);
    for (std::size_t i = 0; i < next.size(); ++i) {
      if (spreads_[i] == 0) continue;
      next[i] /= -classSpread * spreads_[i] * ranks_.samples * ranks_.columns[i].ranked;
    }
    next.push_back(logit(prevalence));
    return next;
  }

 private:
  Vector expect(const Vector& state) {
    const double logOdds = state.back();
    const double prevalence = logistic(logOdds);
    const double classSpread = std::sqrt(prevalence * (1 - prevalence));
    const CurveBelief ridge{.slope = 1e-3 * classSpread};
    Vector slopes(ranks_.methods()), gapTerms(ranks_.samples);
    double intercept = logOdds;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      if (spreads_[i] == 0) continue;
      const LabelTotals totals{prevalence, state[i] * classSpread};
      curves_[i] = fitCurve(histograms_[i], totals, ridge, curves_[i]).centre;
      slopes[i] = curves_[i].slope / spreads_[i];
      const double term = curves_[i].intercept - logOdds;
      intercept += term;
      if (ranks_.columns[i].complete()) continue;
      for (std::size_t k = 0; k < gapTerms.size(); ++k) {
        gapTerms[k] += !ranks_.columns[i].has(k) * term;
      }
    }
    Vector chances = ensembleScores(ranks_, slopes);
    for (std::size_t k = 0; k < chances.size(); ++k) {
      chances[k] = logistic(intercept - gapTerms[k] + chances[k]);
    }
    return chances;
  }

  const RankMatrix& ranks_;
  const Vector& spreads_;
  std::vector<BinnedScores> histograms_;
  std::vector<Curve> curves_;
};

/// Varadhan and Roland's squared extrapolation along three successive states.
Vector leap(Vector state, const Vector& once, const Vector& twice) {
  Vector velocity(state.size()), bend(state.size());
  for (std::size_t i = 0; i < state.size(); ++i) {
    velocity[i] = once[i] - state[i];
    bend[i] = twice[i] - once[i] - velocity[i];
  }
  const double ratio = std::sqrt(dot(velocity, velocity) / std::max(dot(bend, bend), 1e-30));
  const double length = std::clamp(ratio, 1.0, longestLeap);
  for (std::size_t i = 0; i < state.size(); ++i) {
    const double move = 2 * length * velocity[i] + square(length) * bend[i];
    state[i] += std::clamp(move, -1.0, 1.0);
  }
  return state;
}

}  // namespace

double likeliestPrevalence(const RankMatrix& ranks, const Signal& signal, double start) {
  Step step(ranks, signal.spreads, start);
  Vector state = signal.loadings;
  state.push_back(logit(start));
  const double cells = static_cast<double>(ranks.samples) * ranks.methods();
  const double cycles = std::clamp(cellsForOneCycle / cells, fewestCycles, mostCycles);
  // Far below the sampling error, which is at least 2/√N on this scale.
  const double tolerance = 0.3 / std::sqrt(ranks.samples);
  for (int cycle = 0; cycle < cycles; ++cycle) {
    const double before = state.back();
    const Vector once = step(state);
    const Vector twice = step(once);
    state = step(leap(state, once, twice));
    if (cycle > 0 && std::abs(state.back() - before) < tolerance) break;
  }
  return logistic(state.back());
}

}  // namespace summa

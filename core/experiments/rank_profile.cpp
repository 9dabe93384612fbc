#include "core/experiments/rank_profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/common/error.hpp"
#include "core/common/maths.hpp"
#include "core/metrics/truth.hpp"
#include "core/ranks/ordering.hpp"

namespace summa {
namespace {

/// The ranks of the negatives, and those of the positives.
using RanksByClass = std::array<Vector, 2>;

RankBins binRanks(const RanksByClass& byClass, double delta, std::size_t bins) {
  const double samples = static_cast<double>(byClass[0].size() + byClass[1].size());
  const double priorLogOdds = logit(byClass[1].size() / samples);
  const auto lemma6 = [&](double rank) {
    return logistic(priorLogOdds - 12 * delta * (rank - (samples + 1) / 2) / (square(samples) - 1));
  };

  struct Totals {
    double samples = 0, ranks = 0, positives = 0, probabilities = 0;
  };
  std::vector<Totals> totals(std::min(bins, static_cast<std::size_t>(samples)));
  for (const int label : {0, 1}) {
    for (const double rank : byClass[label]) {
      Totals& bin = totals[static_cast<std::size_t>((rank - 0.5) * totals.size() / samples)];
      ++bin.samples;
      bin.ranks += rank;
      bin.positives += label;
      bin.probabilities += lemma6(rank);
    }
  }

  RankBins result;
  for (const Totals& bin : totals) {
    if (bin.samples == 0) continue;
    result.meanRank.push_back(bin.ranks / bin.samples);
    result.observed.push_back(bin.positives / bin.samples);
    result.predicted.push_back(bin.probabilities / bin.samples);
  }
  return result;
}

}  // namespace

RankProfile rankProfile(Vector scores, const Vector& truth, const RankProfileOptions& options) {
  requireBinaryLabels(truth, scores.size(), "truth");
  requireOption(options.bins > 0, "bins", "at least 1", options.bins);
  for (std::size_t k = 0; k < scores.size(); ++k) {
    if (std::isnan(truth[k])) scores[k] = gap;
  }

  RankProfile profile{.ranks = midranks(scores)};
  RanksByClass byClass;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    if (!std::isnan(scores[k])) byClass[truth[k] == 1].push_back(profile.ranks[k]);
  }
  if (byClass[0].empty() || byClass[1].empty()) {
    fail("one-class", "The samples that have a score must include both positives and negatives.");
  }
  profile.meanNegativeRank = mean(byClass[0]);
  profile.meanPositiveRank = mean(byClass[1]);
  profile.delta = profile.meanNegativeRank - profile.meanPositiveRank;
  profile.auc = profile.delta / static_cast<double>(byClass[0].size() + byClass[1].size()) + 0.5;
  profile.bins = binRanks(byClass, profile.delta, options.bins);
  return profile;
}

}  // namespace summa

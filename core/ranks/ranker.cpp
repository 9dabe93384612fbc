#include "core/ranks/ranker.hpp"

namespace summa {

Ranker::Ranker(const RankingOptions& options, std::span<const std::string> methods)
    : directions_(options.direction.resolve(methods, "direction")),
      missing_(options.missing.resolve(methods, "missing")),
      ties_(options.ties),
      seed_(options.seed) {}

Ordering Ranker::order(std::size_t method, std::span<const double> scores) const {
  return Ordering(scores, directions_[method]);
}

RankColumn Ranker::rank(std::size_t method, const Ordering& ordering, std::size_t samples) const {
  // Streams count down from the top, clear of those that other users of the same seed take.
  Random tieBreaker(seed_, ~static_cast<std::uint32_t>(method));
  return rankColumn(ordering, samples, missing_[method],
                    ties_ == Ties::random ? &tieBreaker : nullptr);
}

RankMatrix rankAll(const Columns& table, const RankingOptions& options) {
  const Ranker ranker(options, table.methods);
  RankMatrix ranks{.samples = table.samples()};
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    ranks.columns.push_back(ranker.rank(i, ranker.order(i, table.columns[i]), ranks.samples));
  }
  return ranks;
}

}  // namespace summa

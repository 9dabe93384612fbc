#include "core/summa/estimate.hpp"

#include "core/common/maths.hpp"

namespace summa {

double keepTop(Vector& weights, const Vector& auc, std::size_t top) {
  const std::vector<std::size_t> order = descendingOrder(auc);
  for (std::size_t place = top; place < order.size(); ++place) weights[order[place]] = 0;
  return normalise(weights);
}

std::vector<std::uint8_t> votedSamples(const RankMatrix& ranks, const Vector& weights) {
  std::vector<std::uint8_t> voted(ranks.samples);
  for (std::size_t i = 0; i < ranks.methods(); ++i) {
    if (weights[i] == 0) continue;
    for (std::size_t k = 0; k < ranks.samples; ++k) voted[k] |= ranks.columns[i].has(k);
    if (ranks.columns[i].complete()) break;
  }
  return voted;
}

}  // namespace summa

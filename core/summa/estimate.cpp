#include "core/summa/estimate.hpp"

#include "core/common/maths.hpp"

namespace summa {

double keepTop(Vector& weights, const Vector& auc, std::size_t top) {
  const std::vector<std::size_t> order = descendingOrder(auc);
  for (std::size_t place = top; place < order.size(); ++place) weights[order[place]] = 0;
  return normalise(weights);
}

}  // namespace summa

#include "core/common/random.hpp"

#include <cmath>
#include <numbers>

namespace summa {

// Box and Muller's transform.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

}  // namespace summa

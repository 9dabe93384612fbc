// Two doubles in one SIMD register, for the few loops that the compiler does not vectorise well.
#pragma once

#include <cstdint>
#include <cstring>

namespace summa {

using Lanes = double __attribute__((vector_size(16)));

inline Lanes loadLanes(const double* pair) {
  Lanes lanes;
  std::memcpy(&lanes, pair, sizeof lanes);
  return lanes;
}

inline Lanes loadLanes(const std::int32_t* pair) {
  std::int32_t __attribute__((vector_size(8))) integers;
  std::memcpy(&integers, pair, sizeof integers);
  return __builtin_convertvector(integers, Lanes);
}

inline double sumLanes(Lanes lanes) { return lanes[0] + lanes[1]; }

}  // namespace summa

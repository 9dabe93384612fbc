// The sizes that the library accepts.
#pragma once

#include <cstddef>

#include "core/common/error.hpp"

namespace summa {

inline constexpr std::size_t maxCells = 100'000'000;
inline constexpr std::size_t maxSpectralMethods = 2'000;

/// Call before allocating. Takes doubles because size_t has 32 bits in WebAssembly.
inline void requireWithinCellLimit(double samples, double methods) {
  if (samples * methods > maxCells) {
    fail("too-large", "A table of ", samples, " samples by ", methods,
         " methods is past the limit of ", maxCells / 1'000'000,
         " million cells. Use fewer samples or methods.");
  }
}

inline void requireWithinSpectralLimit(std::size_t methods) {
  if (methods > maxSpectralMethods) {
    fail("too-many-methods", "A spectral fit takes at most ", maxSpectralMethods,
         " methods, and this table has ", methods,
         ". If its rows are the methods, read it the other way round; otherwise choose fewer.");
  }
}

}  // namespace summa

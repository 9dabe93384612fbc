// What the core's tests share.
#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <span>
#include <string>

#include "core/common/columns.hpp"
#include "core/common/error.hpp"

namespace summa {

/// Checks two lists of numbers against each other; a gap matches only a gap.
inline void checkClose(std::span<const double> actual, const Vector& expected,
                       double tolerance = 1e-12) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const bool bothGaps = std::isnan(actual[i]) && std::isnan(expected[i]);
    if (bothGaps || actual[i] == expected[i] || std::abs(actual[i] - expected[i]) <= tolerance)
      continue;
    FAIL("at ", i, ": ", actual[i], " should be ", expected[i]);
  }
}

/// The code of the error that `action` throws, or "none".
std::string errorCode(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code;
  }
  return "none";
}

}  // namespace summa

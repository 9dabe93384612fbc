#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

namespace summa {

using Vector = std::vector<double>;

/// A missing cell.
inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

/// What the methods said about the samples: a column of equal length for each method.
struct Columns {
  std::vector<std::string> methods;
  std::vector<Vector> columns;

  std::size_t samples() const { return columns.empty() ? 0 : columns.front().size(); }
};

}  // namespace summa

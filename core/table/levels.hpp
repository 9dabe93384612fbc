// Joins a header of two rows, as pandas' MultiIndex and a sheet's merged cells make it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/shape.hpp"

namespace summa::table {

struct Levels {
  /// The upper row, among the head's content.
  std::size_t top = 0;
  /// "svm" above "cat" gives "svm:cat".
  std::vector<std::string> names;
  Note note;
};

/// Whether two rows lie as the levels of a header do.
bool areStacked(const Row& upper, const Row& lower);

/// Present if the row `header` does not tell the columns apart, but does with a neighbouring row.
std::optional<Levels> findLevels(const Head& head, const Shape& shape, std::size_t header);

}  // namespace summa::table

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace summa {

/// Columns named `method:class`, as a full grid. Names keep the order in which they first appear.
struct ClassColumns {
  std::vector<std::string> methods;
  std::vector<std::string> classes;
  /// column[method][class] is the place of that pair among the names.
  std::vector<std::vector<std::size_t>> column;
};

/// Splits each name at its last colon, and refuses names that do not make a full grid.
ClassColumns splitClassColumns(std::span<const std::string> names);

}  // namespace summa

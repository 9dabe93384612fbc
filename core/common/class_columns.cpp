#include "core/common/class_columns.hpp"

#include <array>

#include "core/common/error.hpp"
#include "core/common/name_index.hpp"

namespace summa {
ClassColumns splitClassColumns(std::span<const std::string> names) {
  NameIndex methods, classes;
  std::vector<std::array<std::size_t, 2>> cells;
  for (const std::string& name : names) {
    const std::size_t colon = name.rfind(':');
    if (colon == std::string::npos || colon == 0 || colon + 1 == name.size()) {
      fail("not-class-columns", "The column ", quote(name),
           " is not named method:class, as in \"svm:cat\".");
    }
    cells.push_back({methods.add(name.substr(0, colon)), classes.add(name.substr(colon + 1))});
  }
  ClassColumns grid{.methods = methods.names(), .classes = classes.names()};
  if (grid.classes.size() < 2) {
    fail("not-class-columns", "The columns named method:class must cover two classes or more.");
  }

  const std::size_t absent = names.size();
  grid.column.assign(grid.methods.size(), std::vector(grid.classes.size(), absent));
  for (std::size_t i = 0; i < cells.size(); ++i) grid.column[cells[i][0]][cells[i][1]] = i;
  for (std::size_t method = 0; method < grid.methods.size(); ++method) {
    for (std::size_t label = 0; label < grid.classes.size(); ++label) {
      if (grid.column[method][label] != absent) continue;
      fail("not-class-columns", "There is no column ",
           quote(grid.methods[method] + ":" + grid.classes[label]),
           ". Each method needs a column for each class.");
    }
  }
  return grid;
}

}  // namespace summa

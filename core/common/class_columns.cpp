#include "core/common/class_columns.hpp"

#include <algorithm>
#include <array>

#include "core/common/error.hpp"

namespace summa {
namespace {

std::size_t findOrAdd(std::vector<std::string>& names, const std::string& name) {
  const std::size_t place = std::find(names.begin(), names.end(), name) - names.begin();
  if (place == names.size()) names.push_back(name);
  return place;
}

}  // namespace

ClassColumns splitClassColumns(std::span<const std::string> names) {
  ClassColumns grid;
  std::vector<std::array<std::size_t, 2>> cells;
  for (const std::string& name : names) {
    const std::size_t colon = name.rfind(':');
    if (colon == std::string::npos || colon == 0 || colon + 1 == name.size()) {
      fail("not-class-columns", "The column ", quote(name),
           " is not named method:class, as in \"svm:cat\".");
    }
    cells.push_back({findOrAdd(grid.methods, name.substr(0, colon)),
                     findOrAdd(grid.classes, name.substr(colon + 1))});
  }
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

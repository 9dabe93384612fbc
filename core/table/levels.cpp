#include "core/table/levels.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/table/cell.hpp"
#include "core/table/names.hpp"

namespace summa::table {
namespace {

using Names = std::vector<std::string>;

bool tellsApart(const Names& names, const Shape& shape) {
  Dictionary seen;
  for (std::size_t i = shape.first; i < shape.last; ++i) {
    if (names[i].empty() ? i > shape.first : !seen.insert(names[i])) return false;
  }
  return true;
}

Names joinLevels(const Row& upper, const Row& lower) {
  Names names;
  std::string_view group;
  for (std::size_t i = 0; i < upper.cells.size(); ++i) {
    const std::string_view own = lower.cells[i];
    // A merged cell is written only above the first of its columns.
    const bool merged =
        upper.cells[i].empty() && !own.empty() && Name(own).ofTruth() != Likelihood::certain;
    if (!merged) group = upper.cells[i];
    names.push_back(concat(group, group.empty() || own.empty() ? "" : ":", own));
  }
  return names;
}

/// Words above numbers; or whole numbers that recur under each method, as classes do.
bool isLevel(const Row& lower, Names names, const Shape& shape) {
  if (shape.hasWordsForNumbers(lower.cells)) return true;
  if (!shape.isNumeric(shape.first) || isWord(lower.cells[shape.first])) names[shape.first].clear();
  std::erase_if(names, [](const std::string& name) { return name.find(':') == name.npos; });
  const std::size_t classes = classesInNames(names).size();
  return shape.lacksFractions(lower.cells) && classes > 0 && names.size() % classes == 0;
}

}  // namespace

bool areStacked(const Row& upper, const Row& lower) {
  return upper.line + 1 == lower.line && upper.cells.size() == lower.cells.size() &&
         upper.filled() > 1 && !upper.lead().starts_with('#');
}

std::optional<Levels> findLevels(const Head& head, const Shape& shape, std::size_t header) {
  const auto& cells = head.content[header]->cells;
  if (cells.size() != shape.width || tellsApart({cells.begin(), cells.end()}, shape)) return {};
  for (std::size_t top = std::max<std::size_t>(header, 1) - 1;
       top <= header && top + 2 < head.content.size(); ++top) {
    const Row& upper = *head.content[top];
    const Row& lower = *head.content[top + 1];
    if (!areStacked(upper, lower)) continue;
    Names names = joinLevels(upper, lower);
    if (!tellsApart(names, shape) || (top == header && !isLevel(lower, names, shape))) continue;
    Note note{
        .code = "header-joined",
        .message = concat("Lines ", upper.line, " and ", lower.line,
                          " were joined into one header, with names such as ",
                          quote(names[(shape.first + shape.last) / 2]),
                          ". To read only the second, set the option skip to ", upper.line, "."),
        .line = upper.line};
    return Levels{top, std::move(names), std::move(note)};
  }
  return {};
}

}  // namespace summa::table

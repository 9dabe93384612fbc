// Finds a file's separator and decimal mark from its first lines.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/common/note.hpp"
#include "core/table/tokeniser.hpp"

namespace summa::table {

/// How many rows detection looks at.
inline constexpr std::size_t sampleRows = 1000;

/// The first whole rows of a text, below the lines to skip.
class Head {
 public:
  Head(std::string_view text, char separator, const FileInfo& file, std::size_t skip);
  Head(const Head&) = delete;  // The rows point into the tokeniser.

  std::vector<Row> rows;
  /// Those of them that are neither empty nor decoration.
  std::vector<const Row*> content;
  /// The commonest number of cells in a row.
  std::size_t width = 0;

 private:
  Tokeniser tokeniser_;
};

/// A rule such as `|---|:-:|`, or the fence of a block of code.
bool isDecoration(const Row& row);

/// A row that starts with # and is not shaped like the table's, whose first id might be "#1".
bool isComment(const Row& row, std::size_t width);

/// The one that a first line such as `sep=;` names, or 0.
char declaredSeparator(std::string_view text);

char detectSeparator(std::string_view text, const FileInfo& file, std::size_t skip);

/// The mark that the rows from `firstLine` on use, or 0 if they do not tell.
char detectDecimalMark(const Head& head, std::size_t firstLine, char separator, Notes& notes);

/// Refuses what is plainly not text.
void requireText(std::string_view text);

}  // namespace summa::table

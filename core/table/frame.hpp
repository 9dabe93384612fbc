// Finds where the table stands in a file: below which titles, under which header, how wide.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/dialect.hpp"

namespace summa::table {

struct Frame {
  bool header = false;
  /// The lines above the header, or above the data if there is none.
  std::size_t skip = 0;
  std::size_t firstDataLine = 0;
  /// One for each cell of a row; empty where the header has none.
  std::vector<std::string> names;
  /// The columns outside [first, last) are empty margins, as around a Markdown table.
  std::size_t first = 0;
  std::size_t last = 0;
  /// Whether the column `first` holds the names of the rows.
  bool namesRows = false;
  Notes notes;
};

/// `startsAtTop` says that the caller has skipped the titles.
Frame findFrame(const Head& head, char separator, std::optional<bool> header, bool startsAtTop);

}  // namespace summa::table

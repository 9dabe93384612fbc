// Decides what each column of a file is for.
#pragma once

#include <vector>

#include "core/common/note.hpp"
#include "core/table/column.hpp"

namespace summa::table {

enum class Purpose { wholeTable, partOfTable, truth };

struct Understanding {
  Layout layout = Layout::wide;
  Cells cells = Cells::scores;
  Notes notes;
};

/// Sets the role of each column: the one that the options give, or else the likeliest.
Understanding assignRoles(std::vector<Column>& columns, const ReadOptions& options, Purpose purpose,
                          bool header);

}  // namespace summa::table

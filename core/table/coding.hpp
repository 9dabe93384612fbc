// The last step of reading: which classes there are, and what the truth's values stand for.
#pragma once

#include "core/table/classes.hpp"
#include "core/table/reader.hpp"

namespace summa::table {

/// Moves the sheet into the table. In a table of labels its cells are numbers of `spellings`.
void completeTable(Sheet sheet, const Spellings& spellings, const ReadOptions& options,
                   Table& table);

}  // namespace summa::table

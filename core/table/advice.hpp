// The notes about a file's columns: what was set aside, and what may have been misunderstood.
#pragma once

#include "core/table/file_reader.hpp"

namespace summa::table {

/// Adds them to the file's notes, and describes its columns in `detected`.
void advise(File& file, const ReadOptions& options, bool tableHasTruth);

}  // namespace summa::table

// Brings files of any layout to a row for each sample, and joins them by id.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/file_reader.hpp"

namespace summa::table {

struct Annotation {
  std::string name;
  Texts cells;
};

/// Samples by methods, with the truth still as it was written.
struct Sheet {
  /// What messages call its file.
  std::string source;
  std::size_t samples = 0;
  std::optional<Texts> ids;
  std::vector<std::string> methods;
  std::vector<Vector> columns;
  std::optional<Annotation> truth;
  std::vector<Annotation> annotations;
};

/// Takes the cells out of the file, and adds to its notes.
Sheet toSheet(File& file);

/// Every sample of any sheet, in the order in which they first appear.
Sheet join(std::vector<Sheet> sheets, Notes& notes);

/// Gives the table's samples their truth from a sheet of its own.
void joinTruth(Sheet& table, Sheet truth, Notes& notes);

}  // namespace summa::table

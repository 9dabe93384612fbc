// The steps by which a file's columns get their roles.
#pragma once

#include <optional>
#include <vector>

#include "core/common/note.hpp"
#include "core/table/column.hpp"

namespace summa::table {

/// The columns of a file while their roles are being decided, one kind after another.
class Casting {
 public:
  Casting(std::vector<Column>& columns, const Roles& given);

  void assign(Column& column, Role role);
  /// Null if no column has been given the role.
  Column* holder(Role role) const;
  Column* firstOpen(auto&& fits) const {
    for (Column* column : open) {
      if (fits(*column)) return column;
    }
    return nullptr;
  }
  void assignRest(Role role);

  /// The columns that have no role yet, in the file's order.
  std::vector<Column*> open;
  /// The first column that is not an empty margin.
  const Column* leftmost = nullptr;
  Notes notes;

 private:
  std::vector<Column*> assigned_;
};

/// If the table is long, or `required` to be, gives every column its role and says what the values
/// are. Otherwise it changes nothing.
std::optional<Cells> castLongTable(Casting& casting, bool required);

/// Chooses the ids, and sets aside other columns that identify. A file that is to be joined with
/// others `needsIds`.
void castId(Casting& casting, bool header, bool needsIds);

/// The open columns whose values other columns have too, as the labels of annotators do.
std::vector<Column*> sharingLabels(const Casting& casting, bool wordsOnly);

}  // namespace summa::table

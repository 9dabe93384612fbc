// Decides what each column of a file is for.
#pragma once

#include <optional>
#include <string>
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

}  // namespace summa::table

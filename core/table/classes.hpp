// Turns labels, and the truth, into numbers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/common/note.hpp"
#include "core/table/column.hpp"

namespace summa::table {

inline constexpr std::size_t maxClasses = 10'000;

/// Gathers the spellings of labels, and then says which class each of them names.
class Spellings {
 public:
  /// Replaces each of the column's numbers by the number of its spelling.
  void encode(Column& column);
  /// Nothing, if there are more spellings than there may be classes.
  std::optional<Vector> encode(const Texts& cells);

  /// The class that each spelling names; empty for one that means "missing".
  std::vector<std::string> labels() const;

 private:
  Dictionary spellings_;
};

/// The distinct labels that are not empty: numbers first, by value, and then words.
std::vector<std::string> sortedClasses(std::vector<std::string> labels);

/// Where each label stands among the classes; NaN if it does not.
Vector placesAmong(const std::vector<std::string>& classes, const std::vector<std::string>& labels);

/// Replaces each code that is not NaN by `values[code]`.
void recode(Vector& codes, const Vector& values);

/// Which of the truth's `values` is positive: the one that is asked for, or else the one that
/// convention suggests, with a note. Empty if all are negative; nothing if they are not binary.
std::optional<std::string> choosePositive(const std::vector<std::string>& values,
                                          const Vector& counts,
                                          const std::optional<std::string>& asked, Notes& notes);

}  // namespace summa::table

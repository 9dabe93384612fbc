// One column of a file, as it is gathered cell by cell.
#pragma once

#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/common/columns.hpp"
#include "core/table/cell.hpp"
#include "core/table/options.hpp"
#include "core/table/texts.hpp"

namespace summa::table {

/// All that detection needs to know of a column's numbers, so that they need not be kept.
struct Profile {
  std::size_t count = 0;
  double least = std::numeric_limits<double>::infinity();
  double greatest = -std::numeric_limits<double>::infinity();
  double sum = 0;
  double last = gap;
  bool whole = true;
  /// Each is one more than the one before.
  bool consecutive = true;
  /// None lies strictly between the least and the greatest.
  bool twoValued = true;

  void add(std::span<const double> numbers);
  bool isZeroOrOne() const { return whole && least >= 0 && greatest <= 1; }

 private:
  void addToTotals(std::span<const double> numbers);
};

struct Column {
  /// As the header has it, and as made unique and never empty.
  std::string heading;
  std::string name;
  Role role = Role::method;

  /// NaN for a cell that is missing or a word.
  Vector numbers;
  /// Kept only where the role needs it.
  std::optional<Texts> texts;
  Profile profile;
  std::size_t missing = 0;
  std::size_t words = 0;
  /// How many of the words would be numbers with the other decimal mark.
  std::size_t otherMarks = 0;
  std::string firstWord;
  std::size_t firstWordLine = 0;

  /// `number` is the cell's value if the tokeniser has read it, and otherwise NaN.
  [[gnu::always_inline]] void add(std::string_view cell, double number, char decimalMark,
                                  std::size_t line) {
    numbers.push_back(std::isnan(number) ? interpret(cell, decimalMark, line) : number);
    if (texts) texts->push(cell);
  }

  bool holdsValues() const { return role == Role::method || role == Role::value; }
  bool isEmpty() const { return profile.count == 0 && words == 0; }
  bool isText() const { return words > profile.count; }
  bool hasFractions() const { return !isText() && !profile.whole; }

  /// The cell as a class would be named; empty if it is missing.
  std::string labelAt(std::size_t row) const;

 private:
  double interpret(std::string_view cell, char decimalMark, std::size_t line);
};

/// The values in a column's first rows.
struct Sample {
  explicit Sample(const Column& column);

  std::size_t rows = 0;
  std::size_t present = 0;
  Dictionary values;

  bool repeats() const { return values.size() < present; }
  /// Nearly every row has a value of its own.
  bool identifies() const { return 10 * values.size() >= 9 * rows; }
  bool overlaps(const Sample& other) const;
};

}  // namespace summa::table

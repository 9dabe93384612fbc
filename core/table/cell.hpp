// What the text of one cell means.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace summa::table {

/// Without the blanks, no-break spaces and NULs around it.
std::string_view trim(std::string_view text);

/// Only ASCII letters are changed.
std::string lowerCase(std::string_view text);

/// Whether `word` is one of the space-separated words of `list`.
bool isListed(std::string_view word, std::string_view list);

struct Scanned {
  double value;
  const char* end;
};

/// The plain number that [first, last) starts with, and where it ends; NaN if there is none.
Scanned scanNumber(const char* first, const char* last, char decimalMark);

/// The double nearest to digits × 10^exponent.
double timesPowerOfTen(std::uint64_t digits, int exponent);

/// The nearest double, or NaN if the cell is not a number. Besides the plain forms it takes
/// `+1`, `−1`, `1-`, `(1)`, `12%`, `∞`, full-width digits and marks between thousands.
double parseNumber(std::string_view cell, char decimalMark);

/// With whichever decimal mark makes it a number, the point first.
double parseAnyNumber(std::string_view cell);

/// Whether a cell that is not a number says "no value": empty, NA, `?`, `#DIV/0!` and the like.
bool isMissing(std::string_view cell);

/// Neither a number nor missing.
bool isWord(std::string_view cell);

/// A number as the name of a class, so that 1, 1.0 and 1e0 are one class.
std::string labelOf(double number);

inline bool isFraction(double number) {
  return !std::isnan(number) && number != std::floor(number);
}

inline char otherMark(char decimalMark) { return decimalMark == '.' ? ',' : '.'; }

}  // namespace summa::table

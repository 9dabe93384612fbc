#include "core/table/column.hpp"

#include <algorithm>

#include "core/table/dialect.hpp"

namespace summa::table {

void Profile::add(std::span<const double> numbers) {
  // Scores break all three patterns within a few rows, and then only the loop below is left.
  for (; !numbers.empty() && (whole || twoValued || consecutive); numbers = numbers.subspan(1)) {
    const double number = numbers.front();
    if (std::isnan(number)) continue;
    twoValued = twoValued && (least >= greatest || number == least || number == greatest);
    consecutive = consecutive && (count == 0 || number == last + 1);
    whole = whole && number == std::floor(number);
    addToTotals(numbers.first(1));
  }
  addToTotals(numbers);
}

inline void Profile::addToTotals(std::span<const double> numbers) {
  Profile p = *this;  // A copy can live in registers.
  for (const double number : numbers) {
    if (std::isnan(number)) continue;
    if (number < p.least) [[unlikely]]
      p.least = number;
    if (number > p.greatest) [[unlikely]]
      p.greatest = number;
    p.sum += number;
    p.last = number;
    ++p.count;
  }
  *this = p;
}

double Column::interpret(std::string_view cell, char decimalMark, std::size_t line) {
  const double number = parseNumber(cell, decimalMark);
  if (!std::isnan(number)) return number;
  if (isMissing(cell)) {
    ++missing;
    return gap;
  }
  if (words++ == 0) {
    firstWord = cell;
    firstWordLine = line;
  }
  const char other = otherMark(decimalMark);
  if (cell.find(other) != cell.npos && !std::isnan(parseNumber(cell, other))) ++otherMarks;
  return gap;
}

std::string Column::labelAt(std::size_t row) const {
  constexpr double longestExact = 1e15;  // Longer ids would lose their last digits as numbers.
  const double number = numbers[row];
  if (std::abs(number) < longestExact || (!texts && !std::isnan(number))) return labelOf(number);
  return texts && !isMissing((*texts)[row]) ? std::string((*texts)[row]) : std::string();
}

Sample::Sample(const Column& column) : rows(std::min(column.numbers.size(), sampleRows)) {
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string label = column.labelAt(row);
    if (label.empty()) continue;
    ++present;
    values.add(label);
  }
}

bool Sample::overlaps(const Sample& other) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (other.values.find(values.entries()[i]) != nowhere) return true;
  }
  return false;
}

}  // namespace summa::table

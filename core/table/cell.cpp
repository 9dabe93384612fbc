#include "core/table/cell.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <memory>

#include "core/common/columns.hpp"

namespace summa::table {
namespace {

constexpr std::size_t longestDecoratedNumber = 80;
constexpr std::string_view noBreakSpace = "\u00A0";

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isPadding(char c) { return c == ' ' || c == '\t' || c == '\0'; }

double parsePlain(std::string_view cell, char decimalMark) {
  const char* const first = std::to_address(cell.begin());
  const char* const end = first + cell.size();
  const Scanned number = scanNumber(first, end, decimalMark);
  return number.end == end ? number.value : gap;
}

/// The cell with its typographic characters in ASCII, or nothing if it has any other.
std::string toAscii(std::string_view cell) {
  static constexpr std::array<std::array<std::string_view, 2>, 8> spellings{{{"−", "-"},
                                                                             {"–", "-"},
                                                                             {"‑", "-"},
                                                                             {"∞", "inf"},
                                                                             {"’", "'"},
                                                                             {noBreakSpace, " "},
                                                                             {"\u2009", " "},
                                                                             {"\u202F", " "}}};
  std::string ascii;
  while (!cell.empty()) {
    std::size_t length = 1;
    if (static_cast<unsigned char>(cell[0]) < 0x80) {
      ascii += cell[0];
    } else if (cell.size() >= 3 && cell.starts_with("\xEF\xBC")) {
      ascii += static_cast<char>((cell[2] & 0x3F) + ' ');  // U+FF01… are "!"… in full width.
      length = 3;
    } else {
      const auto found = std::ranges::find_if(
          spellings, [&](const auto& spelling) { return cell.starts_with(spelling[0]); });
      if (found == spellings.end()) return {};
      ascii += (*found)[1];
      length = (*found)[0].size();
    }
    cell.remove_prefix(length);
  }
  return ascii;
}

/// Only marks that stand exactly between thousands are removed: 1,234 is a number and 1,23 is not.
std::string withoutGrouping(std::string_view text, char decimalMark) {
  const auto digitsAt = [&](std::size_t from) {
    return static_cast<std::size_t>(std::find_if_not(text.begin() + from, text.end(), isDigit) -
                                    text.begin()) -
           from;
  };
  std::size_t at = digitsAt(0);
  if (at == 0 || at > 3 || at == text.size() || text[0] == '0') return std::string(text);
  const char mark = text[at];
  if (mark != otherMark(decimalMark) && mark != ' ' && mark != '\'') return std::string(text);
  std::string digits(text.substr(0, at));
  for (; at < text.size() && text[at] == mark && digitsAt(at + 1) == 3; at += 4) {
    digits += text.substr(at + 1, 3);
  }
  const bool ends = at == text.size() || text[at] == decimalMark;
  return ends ? digits.append(text.substr(at)) : std::string(text);
}

/// Takes the sign off, wherever it is written, and says whether it is a minus.
bool takeSign(std::string_view& text) {
  if (text.size() < 2) return false;
  const bool bracketed = text.front() == '(' && text.back() == ')';
  const bool leading = text.front() == '-' || text.front() == '+';
  const bool trailing = !leading && text.back() == '-';
  const bool negative = bracketed || trailing || text.front() == '-';
  if (bracketed || leading) text.remove_prefix(1);
  if (bracketed || trailing) text.remove_suffix(1);
  return negative;
}

[[gnu::noinline]] double parseDecorated(std::string_view cell, char decimalMark) {
  const bool startsWithLetter = (cell[0] | 0x20) >= 'a' && (cell[0] | 0x20) <= 'z';
  if (startsWithLetter || cell.size() > longestDecoratedNumber) return gap;
  const std::string ascii = toAscii(cell);
  std::string_view text = ascii;
  if (text.size() > 4 && text.starts_with("**") && text.ends_with("**"))
    text = text.substr(2, text.size() - 4);  // Markdown's bold
  const double sign = takeSign(text) ? -1 : 1;
  const bool percent = text.ends_with('%');
  if (percent) text = trim(text.substr(0, text.size() - 1));
  if (text.starts_with('-')) return gap;

  const std::string plain = withoutGrouping(text, decimalMark);
  if (!percent) return sign * parsePlain(plain, decimalMark);
  // Moving the exponent rounds once, so that 14.3% is the same double as 0.143.
  const double exact = parsePlain(plain + "e-2", decimalMark);
  return sign * (std::isnan(exact) ? parsePlain(plain, decimalMark) / 100 : exact);
}

/// In every language they are # and capitals: #N/A, #DIV/0!, #WERT!, #ЗНАЧ!. LibreOffice has
/// Err:502.
bool isSpreadsheetError(std::string_view cell) {
  if (cell.starts_with("Err:") || cell.starts_with("1.#") || cell.starts_with("-1.#")) return true;
  return cell.size() >= 3 && cell[0] == '#' && !isDigit(cell[1]) &&
         std::ranges::none_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
}

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    while (!text.empty() && isPadding(text.front())) text.remove_prefix(1);
    while (!text.empty() && isPadding(text.back())) text.remove_suffix(1);
    if (text.starts_with(noBreakSpace)) text.remove_prefix(noBreakSpace.size());
    if (text.ends_with(noBreakSpace)) text.remove_suffix(noBreakSpace.size());
  }
  return text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

bool isListed(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != word.npos) return false;
  for (std::size_t at = list.find(word); at != list.npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

Scanned scanNumber(const char* first, const char* last, char decimalMark) {
  const fast_float::parse_options options(fast_float::chars_format::general, decimalMark);
  double value = gap;  // Past the range of a double it becomes ±Infinity or 0, which is wanted.
  const char* const end = fast_float::from_chars_advanced(first, last, value, options).ptr;
  return {value, end};
}

double timesPowerOfTen(std::uint64_t digits, int exponent) {
  return fast_float::integer_times_pow10(digits, exponent);
}

double parseNumber(std::string_view cell, char decimalMark) {
  if (cell.empty()) return gap;
  const double value = parsePlain(cell, decimalMark);
  return std::isnan(value) ? parseDecorated(cell, decimalMark) : value;
}

double parseAnyNumber(std::string_view cell) {
  const double value = parseNumber(cell, '.');
  return std::isnan(value) && !cell.ends_with(',') ? parseNumber(cell, ',') : value;
}

bool isMissing(std::string_view cell) {
  if (cell.empty() || isSpreadsheetError(cell)) return true;
  // The test of the last character spares a million ids the search.
  return cell.size() <= 9 && !isDigit(cell.back()) &&
         isListed(lowerCase(cell),
                  "na nan n/a null none ? . - -- – — -nan +nan <na> n.a. n/d nil \\n missing "
                  "undefined nan%");
}

bool isWord(std::string_view cell) { return std::isnan(parseAnyNumber(cell)) && !isMissing(cell); }

std::string labelOf(double number) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.15g", number == 0 ? 0 : number);
  return digits.data();
}

}  // namespace summa::table

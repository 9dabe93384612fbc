// Building the sentences of errors and notes, without the weight of <format> or <sstream>.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace summa {

void appendText(std::string& text, std::string_view part);
/// Whole numbers in full, others to four significant digits.
void appendText(std::string& text, double number);
void appendText(std::string& text, std::integral auto number) {
  appendText(text, static_cast<double>(number));
}

/// Joins strings and numbers: concat("Line ", 3).
std::string concat(const auto&... parts) {
  std::string text;
  (appendText(text, parts), ...);
  return text;
}

/// A user's text in quotation marks, cut short if it is long.
std::string quote(std::string_view text);

/// `"a", "b" and "c"`; past `most` names, `"a", "b" and 7 more`.
std::string quoteList(std::span<const std::string> names, std::size_t most = 6);

/// "1 method", "3 methods".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace summa

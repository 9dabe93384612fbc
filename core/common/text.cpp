#include "core/common/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace summa {

void appendText(std::string& text, std::string_view part) { text += part; }

void appendText(std::string& text, double number) {
  if (std::isnan(number)) {
    text += "NaN";
    return;
  }
  if (std::isinf(number)) {
    text += number > 0 ? "Infinity" : "-Infinity";
    return;
  }
  const bool whole = number == std::floor(number) && std::abs(number) < 1e16;
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), whole ? "%.0f" : "%.4g", number);
  text += digits.data();
}

std::string quote(std::string_view text) {
  std::size_t end = 60;
  if (text.size() <= end) return concat("\"", text, "\"");
  const auto continuesCharacter = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  while (end > 0 && continuesCharacter(text[end])) --end;
  return concat("\"", text.substr(0, end), "…\"");
}

std::string quoteList(std::span<const std::string> names, std::size_t most) {
  const std::size_t shown = std::min(names.size(), most);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == names.size() ? " and " : ", ";
    text += quote(names[i]);
  }
  if (shown < names.size()) text += concat(" and ", names.size() - shown, " more");
  return text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return concat(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace summa

#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/common/text.hpp"

namespace summa {

/// Where in a file a fault lies. Both count from 1.
struct Place {
  std::optional<std::size_t> line;
  std::optional<std::size_t> column;
};

/// Input that cannot be used. The code is stable; the message names the cause and the cure.
class Error : public std::runtime_error {
 public:
  Error(const char* stableCode, const std::string& message, Place where = {})
      : std::runtime_error(message), code(stableCode), place(where) {}

  const char* code;
  Place place;
};

[[noreturn]] void fail(const char* code, const auto&... message) {
  throw Error(code, concat(message...));
}

/// Refuses an option by name, with its rule and its value.
void requireOption(bool holds, std::string_view name, std::string_view rule, const auto& value) {
  if (!holds) fail("invalid-option", "The option ", name, " must be ", rule, ", not ", value, ".");
}

}  // namespace summa

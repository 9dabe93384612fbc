#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/common/error.hpp"

namespace summa {

/// An option given for all methods, by position or by name.
template <class T>
struct PerMethod {
  T otherwise{};
  std::optional<std::vector<T>> byPosition;
  std::vector<std::pair<std::string, T>> byName;

  /// One value for each method. `option` is the name to use in an error.
  std::vector<T> resolve(std::span<const std::string> methods, std::string_view option) const {
    if (byPosition) {
      requireOption(
          byPosition->size() == methods.size(), option,
          concat("a list with one entry for each of the ", counted(methods.size(), "method")),
          concat("a list of ", byPosition->size()));
      return *byPosition;
    }
    std::vector<T> values(methods.size(), otherwise);
    for (const auto& [name, value] : byName) {
      const auto found = std::find(methods.begin(), methods.end(), name);
      if (found == methods.end()) {
        fail("invalid-option", "The option ", option, " names ", quote(name),
             ", which is not a method. The methods are ", quoteList(methods), ".");
      }
      values[found - methods.begin()] = value;
    }
    return values;
  }
};

}  // namespace summa

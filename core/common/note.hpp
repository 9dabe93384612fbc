#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace summa {

enum class Severity { info, warning };

/// Something that the user should know about a result: symptom, likely cause, what to do.
struct Note {
  std::string code;
  Severity severity = Severity::info;
  std::string message;
  std::optional<std::string> method;
  std::optional<std::size_t> line;
};

using Notes = std::vector<Note>;

/// For `Note::method`, which is set only if the note is about a single method.
inline std::optional<std::string> soleName(const std::vector<std::string>& names) {
  return names.size() == 1 ? std::optional(names[0]) : std::nullopt;
}

}  // namespace summa

#pragma once

#include <optional>
#include <string_view>

#include "core/voting/profile.hpp"

namespace summa {

/// The last three are tables: a ranked list on each line or in each column, or a column of rank
/// numbers for each candidate.
enum class BallotFormat { preflib, typed, lines, columns, ranks };

/// What is unset is detected.
struct ReadBallotsOptions {
  std::optional<BallotFormat> format;
  /// Whether a table's first line holds titles.
  std::optional<bool> header;
};

Profile readBallots(std::string_view text, const ReadBallotsOptions& options = {});

}  // namespace summa

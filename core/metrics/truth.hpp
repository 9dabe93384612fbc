#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace summa {

/// Refuses labels unless there is a 1, a 0 or a gap for each sample. `name` is theirs in the API.
void requireBinaryLabels(std::span<const double> labels, std::size_t samples,
                         std::string_view name);

}  // namespace summa

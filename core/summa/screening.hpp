// Checks on the evidence that come before any estimator.
#pragma once

#include "core/summa/estimate.hpp"

namespace summa {

inline constexpr std::size_t fewestMethods = 3;
inline constexpr std::size_t fewestSamples = 4;

/// The note for a column that is left out because it tells no samples apart.
Note unusableMethodNote(const std::string& method, bool empty);

/// Refuses methods that share nothing at all, and notes those that share no more than chance
/// would give, and the columns that repeat or mirror another. Returns whether they share more.
bool screen(const Evidence& evidence, Notes& notes);

}  // namespace summa

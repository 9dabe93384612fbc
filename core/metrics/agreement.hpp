#pragma once

#include "core/linalg/matrix.hpp"
#include "core/ranks/ranker.hpp"

namespace summa {

/// Spearman's correlation between every two columns; 0 for a constant one.
Matrix agreement(const Columns& table, const RankingOptions& options = {});

/// Pearson's correlation, over the places where both lists have a number.
double correlate(const Vector& first, const Vector& second);

}  // namespace summa

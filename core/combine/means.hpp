#pragma once

#include "core/combine/combine.hpp"

namespace summa {

/// Each sample's (Σ w·xᵖ / Σ w)^(1/p) over the cells that it has, or a gap if it has none. Power 0
/// is the geometric mean, and ±∞ the greatest and the least. A value outside the domain is refused.
Vector powerMeans(const Columns& table, const Vector& weights, double power, Notes& notes);

/// The steps of the same mean as f⁻¹(Σ w·f(x) / Σ w), for a finite power.
Transformed explainMeans(const Columns& table, const Vector& weights, double power);

}  // namespace summa

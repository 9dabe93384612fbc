#pragma once

#include <span>

#include "core/ranks/rank_matrix.hpp"
#include "core/summa/rank_one.hpp"

namespace summa {

/// For each i, the sum of T_ijl·u_j·u_l over the j and l that differ from i and from each other,
/// where T is the third-moment tensor. It costs O(NM): T is never formed.
Vector contractDistinct(const RankMatrix& ranks, std::span<const double> u);

/// Algorithm 2: λ·u⊗u⊗u fitted to T, with every entry that repeats an index refilled from the
/// fit. It starts from v, and gives λ its sign relative to v.
RankOne fitRankOneTensor(const RankMatrix& ranks, std::span<const double> v);

}  // namespace summa

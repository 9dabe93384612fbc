#pragma once

#include "core/combine/combine.hpp"

namespace summa {

/// k-means with k = 2 on columns without gaps. The cluster with the higher scores is the positive
/// one, and a sample's score is its signed distance from the plane between the two.
Combination twoMeans(std::vector<Vector> columns, Seed seed);

}  // namespace summa

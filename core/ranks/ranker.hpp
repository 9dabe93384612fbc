#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/common/per_method.hpp"
#include "core/ranks/rank_matrix.hpp"

namespace summa {

/// How scores become ranks. The options of every rule that works on ranks extend these.
struct RankingOptions {
  PerMethod<Direction> direction{Direction::higher};
  PerMethod<Missing> missing{Missing::unknown};
  Ties ties = Ties::average;
  Seed seed = defaultSeed;
};

/// Ranks each method's scores as the options say.
class Ranker {
 public:
  Ranker(const RankingOptions& options, std::span<const std::string> methods);

  const std::vector<Direction>& directions() const { return directions_; }
  const std::vector<Missing>& missing() const { return missing_; }

  Ordering order(std::size_t method, std::span<const double> scores) const;
  RankColumn rank(std::size_t method, const Ordering& ordering, std::size_t samples) const;

 private:
  std::vector<Direction> directions_;
  std::vector<Missing> missing_;
  Ties ties_;
  Seed seed_;
};

RankMatrix rankAll(const Columns& table, const RankingOptions& options = {});

}  // namespace summa

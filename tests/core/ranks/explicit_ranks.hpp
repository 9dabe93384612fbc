// The slow, literal forms of what the core computes by shortcuts.
#pragma once

#include "core/common/maths.hpp"
#include "core/ranks/ranker.hpp"
#include "core/simulation/simulate.hpp"

namespace summa {

/// A small simulated table in which each cell is a gap with the given chance.
inline Columns smallTable(std::size_t samples, std::size_t methods, double gaps = 0) {
  Columns table = simulate(
      {.samples = samples, .prevalence = 0.25, .methods = methods, .aucRange = {0.7, 0.95}});
  Random random(3);
  for (Vector& column : table.columns) {
    for (double& cell : column) cell = random.uniform() < gaps ? gap : std::round(8 * cell);
  }
  return table;
}

/// Centred ranks by counting, with gaps left as gaps.
inline std::vector<Vector> explicitRanks(const Columns& table) {
  std::vector<Vector> ranks;
  for (const Vector& column : table.columns) {
    Vector& centred = ranks.emplace_back();
    for (const double score : column) {
      double above = 0, below = 0, present = 0;
      for (const double other : column) {
        above += other > score;
        below += other < score;
        present += !std::isnan(other);
      }
      centred.push_back(std::isnan(score) ? gap : (above - below) / 2 * column.size() / present);
    }
  }
  return ranks;
}

struct Moment {
  double mean = 0;
  double overlap = 0;
};

/// The mean product of some methods' ranks, over the samples that they all scored.
inline Moment explicitMoment(const std::vector<Vector>& ranks,
                             std::initializer_list<std::size_t> methods) {
  Moment moment;
  for (std::size_t k = 0; k < ranks[0].size(); ++k) {
    double product = 1;
    for (const std::size_t i : methods) product *= ranks[i][k];
    if (std::isnan(product)) continue;
    moment.mean += (product - moment.mean) / ++moment.overlap;
  }
  return moment;
}

/// Calls visit(i, j, l) for every entry of an M × M × M tensor.
void forEachTriple(std::size_t methods, auto visit) {
  for (std::size_t cell = 0; cell < methods * methods * methods; ++cell) {
    visit(cell % methods, cell / methods % methods, cell / methods / methods);
  }
}

inline bool distinct(std::size_t i, std::size_t j, std::size_t l) {
  return i != j && j != l && i != l;
}

}  // namespace summa

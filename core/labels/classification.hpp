// What the methods that choose among classes share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/common/columns.hpp"
#include "core/common/note.hpp"
#include "core/linalg/matrix.hpp"

namespace summa {

inline constexpr std::size_t maxLabelClasses = 1000;
/// The label of a sample whose best classes tie.
inline constexpr std::int32_t undecided = -1;

/// Whether a probability is the greatest but for rounding.
inline bool tiesWithBest(double probability, double best) {
  return probability >= best * (1 - 1e-12);
}

/// The most probable class, or `undecided`.
std::int32_t bestClass(std::span<const double> probabilities);

/// Turns logarithms, of which one must be finite, into shares; returns the logarithm of their sum.
double softmax(std::span<double> logarithms);

/// Turns the counts in some rows into log shares, column by column.
void toLogShares(Matrix& counts, std::size_t from, std::size_t to);

/// A class for each sample.
struct Classification {
  std::vector<std::string> classes;
  std::vector<std::int32_t> labels;
  std::vector<Vector> probabilities;  ///< A column for each class.
  Notes notes;

  /// Makes room for the samples, which start undecided.
  void prepare(std::vector<std::string> names, std::size_t samples);
  void set(std::size_t sample, std::span<const double> distribution);
  /// Sets a sample about which no method said anything.
  void setUnanswered(std::size_t sample, std::span<const double> prior);
  void noteUndecided();
};

}  // namespace summa

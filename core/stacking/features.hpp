// What a second stage sees of the methods. None of it depends on the truth.
#pragma once

#include <span>
#include <vector>

#include "core/ranks/rank_scale.hpp"
#include "core/stacking/options.hpp"

namespace summa {

/// A score as a standardised number: (x − centre)/spread.
struct Scaling {
  /// x is the score's place on this scale or, without one, the score itself.
  std::optional<RankScale> ranks;
  /// x is held within the range of the training scores, and a gap has x = filling.
  double least = 0, greatest = 0, filling = 0;
  double centre = 0, spread = 1;
};

/// Turns one method's cells into numbers or into levels.
struct Encoder {
  std::optional<Scaling> scaling;
  /// Without a scaling, a cell's level is the number of these that it reaches.
  Vector cuts;
  /// Whether a gap is a level too, the last. If not, it is no evidence.
  bool gapIsLevel = false;

  /// How many features it has.
  std::size_t width() const { return scaling ? 1 : cuts.size() + 1 + gapIsLevel; }
  bool valid() const;
};

/// `labels` is how many labels the columns hold, or 0 if they hold scores.
std::vector<Encoder> fitEncoders(const Columns& table, std::size_t labels,
                                 const StackOptions& options);

/// The one feature that a cell switches on, and its value: 0 for a cell that says nothing.
struct Feature {
  std::uint32_t index;
  double value;
};

/// A sparse row for each sample, with an entry for each method.
class Features {
 public:
  Features(const std::vector<Encoder>& encoders, const std::vector<Vector>& columns);

  std::size_t samples() const { return entries_.size() / methods(); }
  std::size_t methods() const { return starts_.size() - 1; }
  /// The features of a method run from start(method) to start(method + 1).
  std::size_t start(std::size_t method) const { return starts_[method]; }
  std::size_t width() const { return starts_.back(); }

  std::span<const Feature> row(std::size_t sample) const {
    return std::span(entries_).subspan(sample * methods(), methods());
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<Feature> entries_;
};

}  // namespace summa

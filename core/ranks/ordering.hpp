#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace summa {

/// Which end of a method's scores means positive.
enum class Direction { higher, lower };

/// The samples that have a score, from the most positive to the least, with their ties marked.
class Ordering {
 public:
  explicit Ordering(std::span<const double> scores, Direction direction = Direction::higher);

  std::size_t size() const { return places_.size(); }
  /// The sample at a place. Tied samples keep their input order.
  std::uint32_t operator[](std::size_t place) const { return places_[place] & ~tiedWithPrevious; }

  /// Calls visit(from, to) for each run of places [from, to) that hold one value.
  void forEachValue(auto&& visit) const {
    const std::uint32_t* places = places_.data();
    const std::size_t count = size();
    std::size_t from = 0;
    for (std::size_t to = 1; to <= count; ++to) {
      if (to < count && (places[to] & tiedWithPrevious)) continue;
      visit(from, to);
      from = to;
    }
  }

  static constexpr std::uint32_t tiedWithPrevious = 1U << 31;

 private:
  std::vector<std::uint32_t> places_;
};

/// Ranks from 1 for the highest score, with midranks for ties. A gap stays a gap.
std::vector<double> midranks(std::span<const double> scores);

}  // namespace summa

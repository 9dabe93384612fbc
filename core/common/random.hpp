#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace summa {

using Seed = std::uint32_t;
inline constexpr Seed defaultSeed = 1;

/// SplitMix64, with distributions of its own: the standard library's differ between platforms.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own, such as one per column or resample.
  explicit Random(Seed seed, std::uint32_t stream = 0)
      : state_(mix((std::uint64_t{stream} << 32) | seed)) {}

  std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15); }
  /// In (0, 1).
  double uniform() { return (static_cast<double>(bits() >> 12) + 0.5) * 0x1p-52; }
  /// In [0, count).
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(uniform() * count); }
  double normal();

  void shuffle(auto&& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  std::uint64_t state_;
};

}  // namespace summa

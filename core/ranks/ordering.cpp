// A radix sort on the scores rounded to single precision, which keeps their order but may join
// close ones. Each run that it joins is sorted again, on the bits in which its scores differ. So
// the order is exact, and no input takes more than three rounds.
#include "core/ranks/ordering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory>
#include <numeric>

#include "core/common/columns.hpp"

namespace summa {
namespace {

/// A 32-bit prefix to sort by, above the sample's number.
using Entry = std::uint64_t;

std::uint32_t prefixOf(Entry entry) { return entry >> 32; }
std::uint32_t sampleOf(Entry entry) { return static_cast<std::uint32_t>(entry); }

/// Unsigned integers in the same order as the floating-point numbers.
template <class Bits, class Number>
Bits orderedBits(Number number) {
  constexpr int top = 8 * sizeof(Bits) - 1;
  const auto bits = std::bit_cast<Bits>(number + Number{0});  // −0 ties with 0
  return bits ^ (-(bits >> top) | (Bits{1} << top));
}

/// Gaps get the last prefix, and no number shares its highest digit.
constexpr std::uint32_t gapPrefix = ~0U;

/// Writes each score's prefix, and counts the gaps. Without a branch, the loop is vectorised.
std::size_t writePrefixes(std::span<const double> scores, float sign, std::uint32_t* prefixes) {
  std::size_t gaps = 0;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const float rounded = sign * static_cast<float>(scores[k]);
    prefixes[k] = std::isnan(rounded) ? gapPrefix : orderedBits<std::uint32_t>(rounded);
    gaps += std::isnan(rounded);
  }
  return gaps;
}

/// Digit 0 is the prefix's lowest 11 bits, digit 1 the next 10, and digit 2 the highest 11.
template <int digit>
std::size_t digitOf(Entry entry) {
  return digit == 0 ? prefixOf(entry) % 2048 : digit == 1 ? (entry >> 43) % 1024 : entry >> 53;
}
using Counts = std::array<std::uint32_t, 2048>;

/// The prefixes of the samples in their own order, read as entries.
struct Unsorted {
  const std::uint32_t* prefixes;

  Entry operator[](std::size_t k) const { return Entry{prefixes[k]} << 32 | k; }
};

/// One stable pass. It turns each digit's count into the place where its entries end.
template <int digit>
void distribute(auto from, Entry* to, std::size_t count, Counts& next) {
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
#pragma GCC unroll 4
  for (std::size_t k = 0; k < count; ++k) {
    const Entry entry = from[k];
    to[next[digitOf<digit>(entry)]++] = entry;
  }
}

/// Entries to sort, as much room again to work in, and where their samples go.
struct Run {
  Entry* entries;
  Entry* spare;
  std::uint32_t* places;
  std::size_t count;

  Run part(std::size_t from, std::size_t to) const {
    return {entries + from, spare + from, places + from, to - from};
  }
  Run swapped() const { return {spare, entries, places, count}; }
};

using FourHalves = std::uint32_t __attribute__((vector_size(16)));

/// The samples (half 0) or the prefixes (half 1) of four entries, in one SIMD register.
template <int half>
FourHalves halvesOf(const Entry* entries) {
  static_assert(std::endian::native == std::endian::little);
  FourHalves first, second;
  std::memcpy(&first, entries, sizeof first);
  std::memcpy(&second, entries + 2, sizeof second);
  return __builtin_shufflevector(first, second, half, half + 2, half + 4, half + 6);
}

/// Places the entries from `k` on, and stops at the last or at one with the next one's prefix.
std::size_t emitDistinct(Run run, std::size_t k) {
  for (; k + 4 < run.count; k += 4) {
    const auto shared = halvesOf<1>(run.entries + k) == halvesOf<1>(run.entries + k + 1);
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(shared);
    if ((low | high) != 0) break;
    const FourHalves samples = halvesOf<0>(run.entries + k);
    std::memcpy(run.places + k, &samples, sizeof samples);
  }
  for (; k + 1 < run.count && prefixOf(run.entries[k]) != prefixOf(run.entries[k + 1]); ++k) {
    run.places[k] = sampleOf(run.entries[k]);
  }
  return k;
}

class Sorter {
 public:
  Sorter(const double* scores, double sign) : scores_(scores), sign_(sign) {}

  /// Sorts `from`, which may be the run's own entries. The last `gaps` in order get no place.
  void sort(auto from, Run run, std::size_t gaps = 0) const {
    if (run.count < fewestForRadix) {
      for (std::size_t k = 0; k < run.count; ++k) run.entries[k] = from[k];
      return emit(byComparing(run).part(0, run.count - gaps));
    }
    if (run.count <= mostInCache) return emit(byDigits<3>(from, run).part(0, run.count - gaps));

    // Splitting by the highest digit first lets the other two passes stay in the cache.
    Counts ends{};
#pragma GCC unroll 4
    for (std::size_t k = 0; k < run.count; ++k) ++ends[digitOf<2>(from[k])];
    distribute<2>(from, run.spare, run.count, ends);
    for (std::size_t digit = 0, start = 0; start < run.count - gaps; start = ends[digit++]) {
      const Run bucket{run.spare + start, run.entries, run.places + start, ends[digit] - start};
      emit(bucket.count < fewestForRadix ? byComparing(bucket)
                                         : byDigits<2>(bucket.entries, bucket));
    }
  }

 private:
  static constexpr std::size_t fewestForRadix = 160;
  static constexpr std::size_t mostInCache = 1U << 17;

  std::uint64_t keyOf(Entry entry) const {
    return orderedBits<std::uint64_t>(sign_ * scores_[sampleOf(entry)]);
  }

  static Run byComparing(Run run) {
    std::sort(run.entries, run.entries + run.count);
    return run;
  }

  template <int digits>
  static Run byDigits(auto from, Run run) {
    std::array<Counts, digits> counts{};
#pragma GCC unroll 2
    for (std::size_t k = 0; k < run.count; ++k) {
      const Entry entry = from[k];
      ++counts[0][digitOf<0>(entry)];
      ++counts[1][digitOf<1>(entry)];
      if constexpr (digits == 3) ++counts[2][digitOf<2>(entry)];
    }
    distribute<0>(from, run.spare, run.count, counts[0]);
    distribute<1>(run.spare, run.entries, run.count, counts[1]);
    if constexpr (digits == 2) return run;
    distribute<2>(run.entries, run.spare, run.count, counts.back());
    return run.swapped();
  }

  /// Writes out entries that are in order of prefix.
  void emit(Run run) const {
    for (std::size_t from = emitDistinct(run, 0); from < run.count;) {
      std::size_t to = from + 1;
      while (to < run.count && prefixOf(run.entries[to]) == prefixOf(run.entries[from])) ++to;
      if (!emitIfTied(run.part(from, to))) refine(run.part(from, to));
      from = emitDistinct(run, to);
    }
  }

  bool emitIfTied(Run run) const {
    run.places[0] = sampleOf(run.entries[0]);
    const double score = scores_[run.places[0]];
    for (std::size_t k = 1; k < run.count; ++k) {
      if (scores_[sampleOf(run.entries[k])] != score) return false;
      run.places[k] = sampleOf(run.entries[k]) | Ordering::tiedWithPrevious;
    }
    return true;
  }

  /// Sorts entries that share a prefix but not a score, with their range stretched over a new one.
  void refine(Run run) const {
    std::uint64_t least = ~std::uint64_t{0}, greatest = 0;
    for (std::size_t k = 0; k < run.count; ++k) {
      run.spare[k] = keyOf(run.entries[k]);
      least = std::min(least, run.spare[k]);
      greatest = std::max(greatest, run.spare[k]);
    }
    const int shared = std::countl_zero(greatest - least);
    for (std::size_t k = 0; k < run.count; ++k) {
      run.entries[k] = ((run.spare[k] - least) << shared >> 32 << 32) | sampleOf(run.entries[k]);
    }
    sort(run.entries, run);
  }

  const double* scores_;
  double sign_;
};

}  // namespace

Ordering::Ordering(std::span<const double> scores, Direction direction) : places_(scores.size()) {
  const float sign = direction == Direction::higher ? -1 : 1;
  const std::size_t count = scores.size();
  // The first pass has read all the prefixes before a place is written over one.
  const std::size_t gaps = writePrefixes(scores, sign, places_.data());
  const auto room = std::make_unique_for_overwrite<Entry[]>(2 * count);
  Sorter(scores.data(), sign)
      .sort(Unsorted{places_.data()}, {room.get(), room.get() + count, places_.data(), count},
            gaps);
  places_.resize(count - gaps);
}

std::vector<double> midranks(std::span<const double> scores) {
  const Ordering ordering(scores);
  Vector ranks(scores.size(), gap);
  ordering.forEachValue([&](std::size_t from, std::size_t to) {
    for (std::size_t place = from; place < to; ++place)
      ranks[ordering[place]] = (from + to + 1) / 2.0;
  });
  return ranks;
}

}  // namespace summa

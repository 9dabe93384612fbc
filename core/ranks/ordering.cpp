// A radix sort on the scores rounded to single precision, which keeps their order but may join
// close ones. Each run that it joins is sorted again, on the bits in which its scores differ. So
// the order is exact, and no input takes more than three rounds.
#include "core/ranks/ordering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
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

/// Digit 0 is the prefix's lowest 11 bits, digit 1 the next 10, and digit 2 the highest 11.
template <int digit>
std::size_t digitOf(Entry entry) {
  return digit == 0 ? prefixOf(entry) % 2048 : digit == 1 ? (entry >> 43) % 1024 : entry >> 53;
}
using Counts = std::array<std::uint32_t, 2048>;

/// One stable pass. It turns each digit's count into the place where its entries end.
template <int digit>
void distribute(const Entry* from, Entry* to, std::size_t count, Counts& next) {
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
#pragma GCC unroll 4
  for (std::size_t k = 0; k < count; ++k) to[next[digitOf<digit>(from[k])]++] = from[k];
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

class Sorter {
 public:
  Sorter(const double* scores, double sign) : scores_(scores), sign_(sign) {}

  void sort(Run run) const {
    if (run.count < fewestForRadix) return sortByComparing(run);
    if (run.count <= mostInCache) return sortByDigits<3>(run);
    // Splitting by the highest digit first lets the other two passes stay in the cache.
    Counts ends{};
    for (std::size_t k = 0; k < run.count; ++k) ++ends[digitOf<2>(run.entries[k])];
    distribute<2>(run.entries, run.spare, run.count, ends);
    std::size_t from = 0;
    for (const std::size_t to : ends) {
      const Run bucket = run.swapped().part(from, to);
      bucket.count < fewestForRadix ? sortByComparing(bucket) : sortByDigits<2>(bucket);
      from = to;
    }
  }

 private:
  static constexpr std::size_t fewestForRadix = 160;
  static constexpr std::size_t mostInCache = 1U << 17;

  std::uint64_t keyOf(Entry entry) const {
    return orderedBits<std::uint64_t>(sign_ * scores_[sampleOf(entry)]);
  }

  void sortByComparing(Run run) const {
    std::sort(run.entries, run.entries + run.count);
    emit(run);
  }

  template <int digits>
  void sortByDigits(Run run) const {
    std::array<Counts, digits> counts{};
#pragma GCC unroll 2
    for (const Entry entry : std::span(run.entries, run.count)) {
      ++counts[0][digitOf<0>(entry)];
      ++counts[1][digitOf<1>(entry)];
      if constexpr (digits == 3) ++counts[2][digitOf<2>(entry)];
    }
    distribute<0>(run.entries, run.spare, run.count, counts[0]);
    distribute<1>(run.spare, run.entries, run.count, counts[1]);
    if constexpr (digits == 3) {
      distribute<2>(run.entries, run.spare, run.count, counts[2]);
      run = run.swapped();
    }
    emit(run);
  }

  /// Writes out entries that are in order of prefix.
  void emit(Run run) const {
    for (std::size_t from = 0, to = 0; from < run.count; from = to) {
      const Entry first = run.entries[from];
      run.places[from] = sampleOf(first);
      do ++to;
      while (to < run.count && prefixOf(run.entries[to]) == prefixOf(first));
      if (to - from > 1 && !emitIfTied(run.part(from, to))) refine(run.part(from, to));
    }
  }

  bool emitIfTied(Run run) const {
    const double score = scores_[sampleOf(run.entries[0])];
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
    sort(run);
  }

  const double* scores_;
  double sign_;
};

}  // namespace

Ordering::Ordering(std::span<const double> scores, Direction direction) {
  const double sign = direction == Direction::higher ? -1 : 1;
  const auto entries = std::make_unique_for_overwrite<Entry[]>(2 * scores.size());
  std::size_t present = 0;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    entries[present] =
        Entry{orderedBits<std::uint32_t>(static_cast<float>(sign * scores[k]))} << 32 | k;
    present += !std::isnan(scores[k]);
  }
  places_.resize(present);
  Sorter(scores.data(), sign)
      .sort({entries.get(), entries.get() + present, places_.data(), present});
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

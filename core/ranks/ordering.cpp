// A radix sort on 32 leading bits of each score, then the same again within each run that those
// bits leave undecided. The order is exact, and no input takes more than three levels.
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

using Key = std::uint64_t;
/// A key's prefix in the high half, and its sample in the low half.
using Entry = std::uint64_t;

constexpr int digitBits = 11;
constexpr int digits = 3;
constexpr std::size_t fewestForRadix = 128;
using Histogram = std::array<std::uint32_t, 1U << digitBits>;

constexpr std::size_t digitOf(Entry entry, int digit) {
  return (entry >> (32 + digit * digitBits)) & ((1U << digitBits) - 1);
}

/// Integers that rise as scores become less positive.
struct Keys {
  const double* scores;
  Key flip;

  Key operator()(std::uint32_t sample) const {
    const auto bits = std::bit_cast<std::int64_t>(scores[sample] + 0.0);  // −0 ties with 0
    return (static_cast<Key>(bits) ^ (static_cast<Key>(bits >> 63) | (Key{1} << 63))) ^ flip;
  }
};

/// Sorts by prefix, moving between the two buffers, and returns the one that holds the result.
Entry* sortByPrefix(Entry* from, Entry* to, std::size_t count,
                    std::array<Histogram, digits>& counts) {
  for (int digit = 0; digit < digits; ++digit) {
    Histogram& next = counts[digit];
    if (next[digitOf(from[0], digit)] == count) continue;
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
    for (std::size_t k = 0; k < count; ++k) to[next[digitOf(from[k], digit)]++] = from[k];
    std::swap(from, to);
  }
  return from;
}

void sortByComparing(std::span<std::uint32_t> samples, Keys keys) {
  std::sort(samples.begin(), samples.end(), [keys](std::uint32_t a, std::uint32_t b) {
    return keys(a) != keys(b) ? keys(a) < keys(b) : a < b;
  });
  for (std::size_t k = samples.size() - 1; k > 0; --k) {
    if (keys(samples[k]) == keys(samples[k - 1])) samples[k] |= Ordering::tiedWithPrevious;
  }
}

/// Sorts and marks ties. Each buffer has room for as many entries as there are samples.
void sortSamples(std::span<std::uint32_t> samples, Keys keys, Entry* buffer, Entry* spare) {
  const std::size_t count = samples.size();
  Key least = ~Key{0}, greatest = 0;
  for (std::size_t k = 0; k < count; ++k) {
    buffer[k] = keys(samples[k]);
    least = std::min(least, buffer[k]);
    greatest = std::max(greatest, buffer[k]);
  }
  if (least == greatest) {
    for (std::uint32_t& sample : samples.subspan(1)) sample |= Ordering::tiedWithPrevious;
    return;
  }
  if (count < fewestForRadix) return sortByComparing(samples, keys);

  const int sharedBits = std::countl_zero(greatest - least);
  std::array<Histogram, digits> counts{};
  for (std::size_t k = 0; k < count; ++k) {
    const Entry entry = (((buffer[k] - least) << sharedBits) >> 32 << 32) | samples[k];
    buffer[k] = entry;
    for (int digit = 0; digit < digits; ++digit) ++counts[digit][digitOf(entry, digit)];
  }
  const Entry* sorted = sortByPrefix(buffer, spare, count, counts);

  for (std::size_t from = 0, to = 0; from < count; from = to) {
    const Entry prefix = sorted[from] >> 32;
    for (; to < count && sorted[to] >> 32 == prefix; ++to) {
      samples[to] = static_cast<std::uint32_t>(sorted[to]);
    }
    if (to - from > 1)
      sortSamples(samples.subspan(from, to - from), keys, buffer + from, spare + from);
  }
}

}  // namespace

Ordering::Ordering(std::span<const double> scores, Direction direction) : places_(scores.size()) {
  std::size_t present = 0;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    places_[present] = k;
    present += !std::isnan(scores[k]);
  }
  places_.resize(present);
  if (present < 2) return;
  const auto buffers = std::make_unique_for_overwrite<Entry[]>(2 * present);
  const Keys keys{scores.data(), direction == Direction::higher ? ~Key{0} : 0};
  sortSamples(places_, keys, buffers.get(), buffers.get() + present);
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

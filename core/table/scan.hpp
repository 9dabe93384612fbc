// Reads a plain number in the middle of a text. Nearly every cell of a large table passes through
// here, so the digits are gathered inline, and fast_float is called only to round a long number.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/common/columns.hpp"
#include "core/table/cell.hpp"

namespace summa::table {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t inEachByte(unsigned char byte) { return 0x0101010101010101ULL * byte; }

inline std::uint64_t eightBytesAt(const char* at) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/// Appends the digits at `at` to `digits`, and moves past them.
inline void readDigits(const char*& at, std::uint64_t& digits) {
  for (unsigned digit = 0; (digit = static_cast<unsigned>(*at - '0')) < 10; ++at) {
    digits = 10 * digits + digit;
  }
}

/// The same, up to eight at a time, without a branch that depends on how many there are.
inline void readManyDigits(const char*& at, const char* last, std::uint64_t& digits) {
  static constexpr std::array<std::uint32_t, 9> powers{
      1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  while (last - at >= 8) {
    const std::uint64_t values = eightBytesAt(at) ^ inEachByte('0');
    const std::uint64_t pastNine = (values | (values + inEachByte(0x76))) & inEachByte(0x80);
    const int count = std::countr_zero(pastNine) / 8;
    if (count == 0) return;
    // Neighbouring digits join into pairs, the pairs into fours, and those into one number.
    std::uint64_t joined = values << (64 - 8 * count);
    joined = (joined * 10 + (joined >> 8)) & 0x00FF00FF00FF00FF;
    joined = (joined * 100 + (joined >> 16)) & 0x0000FFFF0000FFFF;
    joined = (joined * 10'000 + (joined >> 32)) & 0xFFFFFFFF;
    digits = digits * powers[count] + joined;
    at += count;
    if (count < 8) return;
  }
  readDigits(at, digits);
}

/// Reads the digits after an "e", and says whether they make an exponent of ordinary size.
inline bool readExponent(const char*& at, int& exponent) {
  const bool negative = *at == '-';
  if (negative || *at == '+') ++at;
  const char* const first = at;
  std::uint64_t size = 0;
  readDigits(at, size);
  if (at == first || at - first > 3) return false;
  exponent += negative ? -static_cast<int>(size) : static_cast<int>(size);
  return true;
}

/// As scanNumber, for a number that starts with a digit or a minus. `*last` must be a NUL.
[[gnu::always_inline]] inline Scanned scanDigits(const char* first, const char* last,
                                                 char decimalMark) {
  static constexpr std::array powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                     1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  static constexpr std::array signs{1.0, -1.0};
  constexpr std::size_t digitsIn64Bits = 19;

  const std::size_t negative = *first == '-' ? 1 : 0;
  const char* at = first + negative;
  std::uint64_t digits = 0;
  readDigits(at, digits);
  const std::size_t whole = at - first - negative;
  if (whole == 0) return {gap, first};
  std::size_t decimals = 0;
  if (*at == decimalMark) {
    const char* const fraction = ++at;
    readManyDigits(at, last, digits);
    decimals = at - fraction;
  }
  const bool hasExponent = (*at | 0x20) == 'e';
  if (whole + decimals < powers.size() && !hasExponent) {
    // Both are exact doubles, so one division rounds correctly (Clinger, 1990).
    return {signs[negative] * static_cast<std::int64_t>(digits) / powers[decimals], at};
  }
  int exponent = -static_cast<int>(decimals);
  if (whole + decimals > digitsIn64Bits || (hasExponent && !readExponent(++at, exponent))) {
    return scanNumber(first, last, decimalMark);
  }
  return {signs[negative] * timesPowerOfTen(digits, exponent), at};
}

}  // namespace summa::table

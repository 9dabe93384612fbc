// Many short strings, without an allocation for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace summa::table {

/// In place of the index of something that is not there.
inline constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

/// A list of strings in one buffer.
class Texts {
 public:
  void push(std::string_view text) {
    bytes_.insert(bytes_.end(), text.begin(), text.end());
    ends_.push_back(bytes_.size());
  }

  std::size_t size() const { return ends_.size(); }
  std::string_view operator[](std::size_t i) const {
    const std::size_t start = i == 0 ? 0 : ends_[i - 1];
    return {bytes_.data() + start, ends_[i] - start};
  }
  /// All of them, with a NUL after each. A NUL inside one becomes a space.
  std::vector<std::uint8_t> terminated() const;

 private:
  std::vector<char> bytes_;
  std::vector<std::uint32_t> ends_;
};

/// Numbers distinct strings in the order in which they are first seen.
class Dictionary {
 public:
  /// The text's number, which is the former size() if it is new.
  std::size_t add(std::string_view text);
  /// Adds the text, and says whether it was new.
  bool insert(std::string_view text);
  /// The text's number, or `nowhere`.
  std::size_t find(std::string_view text) const;

  std::size_t size() const { return entries_.size(); }
  const Texts& entries() const { return entries_; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    /// The entry's number plus one; 0 in a free slot.
    std::uint32_t entry = 0;
  };
  std::size_t slotOf(std::string_view text, std::uint32_t hash) const;
  void grow();

  Texts entries_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

struct Repeats {
  /// How many entries equal an earlier one, and the first that does.
  std::size_t count = 0;
  std::size_t first = nowhere;
};
Repeats findRepeats(const Texts& texts);

/// Keeps repeated names apart: the second "svm" becomes "svm (2)".
void makeUnique(std::vector<std::string>& names);

}  // namespace summa::table

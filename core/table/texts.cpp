#include "core/table/texts.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/common/text.hpp"

namespace summa::table {
namespace {

std::uint32_t hashOf(std::string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
}

}  // namespace

std::vector<std::uint8_t> Texts::terminated() const {
  std::vector<std::uint8_t> all(bytes_.size() + size());
  auto next = all.begin();
  for (std::size_t i = 0; i < size(); ++i) {
    const std::string_view text = (*this)[i];
    next = std::replace_copy(text.begin(), text.end(), next, '\0', ' ') + 1;
  }
  return all;
}

std::size_t Dictionary::slotOf(std::string_view text, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot& slot = slots_[at];
    if (slot.entry == 0 || (slot.hash == hash && entries_[slot.entry - 1] == text)) return at;
  }
}

void Dictionary::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  const std::size_t mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.entry == 0) continue;
    std::size_t at = slot.hash & mask;
    while (slots_[at].entry != 0) at = (at + 1) & mask;
    slots_[at] = slot;
  }
}

std::size_t Dictionary::add(std::string_view text) {
  if (2 * size() >= slots_.size()) grow();
  const std::uint32_t hash = hashOf(text);
  Slot& slot = slots_[slotOf(text, hash)];
  if (slot.entry == 0) {
    entries_.push(text);
    slot = {hash, static_cast<std::uint32_t>(size())};
  }
  return slot.entry - 1;
}

bool Dictionary::insert(std::string_view text) {
  const std::size_t before = size();
  return add(text) == before;
}

std::size_t Dictionary::find(std::string_view text) const {
  const std::size_t entry = slots_[slotOf(text, hashOf(text))].entry;
  return entry == 0 ? nowhere : entry - 1;
}

// A Dictionary would copy the texts and grow in steps; a million ids make that worth avoiding.
Repeats findRepeats(const Texts& texts) {
  std::vector<std::uint32_t> hashes(texts.size());
  for (std::size_t i = 0; i < hashes.size(); ++i) hashes[i] = hashOf(texts[i]);
  std::vector<std::uint32_t> entries(std::bit_ceil(2 * texts.size()));  // plus one; 0 is free
  const std::size_t mask = entries.size() - 1;
  Repeats repeats;
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    const auto differs = [&](std::size_t other) {
      return hashes[other] != hashes[i] || texts[other] != texts[i];
    };
    std::size_t at = hashes[i] & mask;
    while (entries[at] != 0 && differs(entries[at] - 1)) at = (at + 1) & mask;
    if (entries[at] == 0) {
      entries[at] = i + 1;
    } else if (repeats.count++ == 0) {
      repeats.first = i;
    }
  }
  return repeats;
}

void makeUnique(std::vector<std::string>& names) {
  Dictionary taken;
  for (const std::string& name : names) taken.add(name);
  std::vector<std::size_t> uses(taken.size());
  for (std::string& name : names) {
    std::size_t& use = uses[taken.find(name)];
    if (++use == 1) continue;
    while (!taken.insert(concat(name, " (", use, ")"))) ++use;
    name = concat(name, " (", use, ")");
  }
}

}  // namespace summa::table

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace summa {

/// Numbers distinct names in the order in which they are first added.
class NameIndex {
 public:
  std::size_t add(const std::string& name) {
    const auto [entry, added] = indexes_.try_emplace(name, names_.size());
    if (added) names_.push_back(name);
    return entry->second;
  }

  std::optional<std::size_t> find(const std::string& name) const {
    const auto entry = indexes_.find(name);
    if (entry == indexes_.end()) return std::nullopt;
    return entry->second;
  }

  const std::vector<std::string>& names() const { return names_; }
  std::size_t size() const { return names_.size(); }

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::size_t> indexes_;
};

}  // namespace summa

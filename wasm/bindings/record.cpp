#include "wasm/bindings/record.hpp"

#include <algorithm>

namespace summa::js {
namespace {

std::string listAll(Names names) {
  return quoteList(std::vector<std::string>(names.begin(), names.end()), names.size());
}

}  // namespace

void refuseUnknownKeys(const val& object, const std::string& path, Names known) {
  for (const std::string& key : objectKeys(object, path)) {
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    fail(codeFor(path), "Unknown key ", quote(key), " in ", path, ". The keys are ", listAll(known),
         ".");
  }
}

std::size_t chooseName(const val& source, const std::string& path, Names names) {
  if (source.isString()) {
    const auto* const found = std::find(names.begin(), names.end(), source.as<std::string>());
    if (found != names.end()) return found - names.begin();
  }
  refuse(source, path, "one of " + listAll(names));
}

void setField(val& object, const char* name, const val& value) {
  if (!value.isUndefined()) object.set(name, value);
}

}  // namespace summa::js

// Copies values between C++ and JavaScript. Reading checks each value, and an error names it by
// its path, such as "options.direction[2]".
#pragma once

#include <emscripten/val.h>

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/common/per_method.hpp"
#include "core/linalg/matrix.hpp"

namespace summa::js {

using emscripten::val;

/// Specialised for each type that crosses: `static val to(const T&)` and
/// `static void from(const val&, T&, const std::string& path)`. See also record.hpp.
template <class T>
struct Convert;

template <class T>
val toJs(const T& value) {
  return Convert<T>::to(value);
}

template <class T>
void fromJs(const val& source, T& target, const std::string& path) {
  Convert<T>::from(source, target, path);
}

/// Whether a path leads into a saved model, whose every field is required.
bool inModel(const std::string& path);
/// The error code for a bad value at a path.
const char* codeFor(const std::string& path);
[[noreturn]] void refuse(const val& value, const std::string& path, std::string_view expected);

/// The length of an array or typed array; anything else is refused.
std::size_t listLength(const val& list, const std::string& path);
bool isList(const val& value);
/// The keys of a plain object; anything else is refused.
std::vector<std::string> objectKeys(const val& object, const std::string& path);

#define SUMMA_DECLARE_CONVERT(Type)                                              \
  template <>                                                                    \
  struct Convert<Type> {                                                         \
    using Value = Type;                                                          \
    static val to(const Value& value);                                           \
    static void from(const val& source, Value& target, const std::string& path); \
  }

SUMMA_DECLARE_CONVERT(val);
SUMMA_DECLARE_CONVERT(bool);
SUMMA_DECLARE_CONVERT(double);
SUMMA_DECLARE_CONVERT(std::string);
SUMMA_DECLARE_CONVERT(Vector);                     // Float64Array
SUMMA_DECLARE_CONVERT(std::vector<std::int32_t>);  // Int32Array
SUMMA_DECLARE_CONVERT(std::vector<std::uint8_t>);  // Uint8Array
SUMMA_DECLARE_CONVERT(Matrix);                     // an array of Float64Array rows

double wholeNumber(const val& source, const std::string& path, double least, double greatest);

template <std::integral T>
  requires(!std::same_as<T, bool>)
struct Convert<T> {
  static val to(T value) { return val(static_cast<double>(value)); }
  static void from(const val& source, T& target, const std::string& path) {
    using Limits = std::numeric_limits<T>;
    target = static_cast<T>(wholeNumber(source, path, Limits::min(), Limits::max()));
  }
};

template <class T>
struct Convert<std::optional<T>> {
  static val to(const std::optional<T>& value) { return value ? toJs(*value) : val::undefined(); }
  static void from(const val& source, std::optional<T>& target, const std::string& path) {
    if (!source.isUndefined()) fromJs(source, target.emplace(), path);
  }
};

val listToJs(const auto& items) {
  val list = val::array();
  double place = 0;
  for (const auto& item : items) list.set(place++, toJs(item));
  return list;
}

void listFromJs(const val& source, auto& items, const std::string& path) {
  for (std::size_t i = 0; i < items.size(); ++i)
    fromJs(source[i], items[i], concat(path, "[", i, "]"));
}

template <class T>
struct Convert<std::vector<T>> {
  static val to(const std::vector<T>& items) { return listToJs(items); }
  static void from(const val& source, std::vector<T>& target, const std::string& path) {
    target.resize(listLength(source, path));
    listFromJs(source, target, path);
  }
};

template <class T, std::size_t size>
struct Convert<std::array<T, size>> {
  static val to(const std::array<T, size>& items) { return listToJs(items); }
  static void from(const val& source, std::array<T, size>& target, const std::string& path) {
    if (listLength(source, path) != size) refuse(source, path, concat("a list of ", size));
    listFromJs(source, target, path);
  }
};

template <class T>
struct Convert<PerMethod<T>> {
  /// For options that are resolved: by position, or the one value for all.
  static val to(const PerMethod<T>& value) {
    return value.byPosition ? toJs(*value.byPosition) : toJs(value.otherwise);
  }
  static void from(const val& source, PerMethod<T>& target, const std::string& path) {
    if (isList(source)) return fromJs(source, target.byPosition, path);
    if (source.isString() || source.isNumber()) return fromJs(source, target.otherwise, path);
    for (const std::string& name : objectKeys(source, path)) {
      T& value = target.byName.emplace_back(name, T{}).second;
      fromJs(source[name], value, concat(path, "[", quote(name), "]"));
    }
  }
};

}  // namespace summa::js

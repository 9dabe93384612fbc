#include "wasm/bindings/convert.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/limits.hpp"

namespace summa::js {
namespace {

bool isTypedArray(const val& value) {
  return val::global("ArrayBuffer").call<bool>("isView", value);
}

/// "Object", "Map", "Null" and so on, also for a value from another realm.
std::string kindOf(const val& value) {
  const auto tag = val::global("Object")["prototype"]["toString"].call<std::string>("call", value);
  return tag.substr(8, tag.size() - 9);  // "[object Kind]"
}

std::string describe(const val& value) {
  if (value.isString()) return quote(value.as<std::string>());
  if (isList(value)) return concat("a list of ", value["length"].as<double>());
  const auto type = value.typeOf().as<std::string>();
  if (value.isNull() || (type != "object" && type != "function")) {
    return val::global("String")(value).as<std::string>();
  }
  return kindOf(value) == "Object" ? "an object" : "a " + kindOf(value);
}

/// A copy, since a view of the module's memory dies when that memory grows.
template <class T>
val typedCopy(std::span<const T> items) {
  return val(emscripten::typed_memory_view(items.size(), items.data())).call<val>("slice");
}

template <class T>
void copyFromList(const val& source, std::vector<T>& target, const std::string& path) {
  target.resize(listLength(source, path));
  if (isTypedArray(source) && !kindOf(source).starts_with("Big")) {
    val(emscripten::typed_memory_view(target.size(), target.data())).call<void>("set", source);
    return;
  }
  // A plain list may hold anything, and a bulk copy would turn it into a number unseen.
  for (std::size_t i = 0; i < target.size(); ++i) {
    const val item = source[i];
    if (std::floating_point<T> && item.isNumber()) {
      target[i] = item.as<double>();
    } else {
      fromJs(item, target[i], concat(path, "[", i, "]"));
    }
  }
}

}  // namespace

bool inModel(const std::string& path) { return path == "model" || path.starts_with("model."); }

const char* codeFor(const std::string& path) {
  if (inModel(path)) return "invalid-model";
  return path.starts_with("options") ? "invalid-option" : "invalid-input";
}

void refuse(const val& value, const std::string& path, std::string_view expected) {
  constexpr std::string_view options = "options.";
  if (path.starts_with(options)) {
    requireOption(false, path.substr(options.size()), expected, describe(value));
  }
  fail(codeFor(path), "The value of ", path, " must be ", expected, ", not ", describe(value), ".");
}

bool isList(const val& value) {
  return value.isArray() || (isTypedArray(value) && value["length"].isNumber());
}

std::size_t listLength(const val& list, const std::string& path) {
  if (!isList(list)) refuse(list, path, "a list");
  const auto length = list["length"].as<double>();
  requireWithinCellLimit(length, 1);
  return static_cast<std::size_t>(length);
}

std::vector<std::string> objectKeys(const val& object, const std::string& path) {
  if (kindOf(object) != "Object") refuse(object, path, "an object");
  const val keys = val::global("Object").call<val>("keys", object);
  std::vector<std::string> names(keys["length"].as<std::size_t>());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = keys[i].as<std::string>();
  return names;
}

double wholeNumber(const val& source, const std::string& path, double least, double greatest) {
  const double number = source.isNumber() ? source.as<double>() : gap;
  if (number != std::floor(number) || number < least || number > greatest) {
    refuse(source, path, concat("a whole number from ", least, " to ", greatest));
  }
  return number;
}

val Convert<val>::to(const val& value) { return value; }
void Convert<val>::from(const val& source, val& target, const std::string& /*path*/) {
  target = source;
}

val Convert<bool>::to(const bool& value) { return val(value); }
void Convert<bool>::from(const val& source, bool& target, const std::string& path) {
  if (!source.isTrue() && !source.isFalse()) refuse(source, path, "true or false");
  target = source.isTrue();
}

val Convert<double>::to(const double& value) { return val(value); }
void Convert<double>::from(const val& source, double& target, const std::string& path) {
  if (!source.isNumber() || std::isnan(source.as<double>())) refuse(source, path, "a number");
  target = source.as<double>();
}

val Convert<std::string>::to(const std::string& value) { return val(value); }
void Convert<std::string>::from(const val& source, std::string& target, const std::string& path) {
  if (!source.isString()) refuse(source, path, "a string");
  target = source.as<std::string>();
}

val Convert<Vector>::to(const Vector& value) { return typedCopy<double>(value); }
void Convert<Vector>::from(const val& source, Vector& target, const std::string& path) {
  copyFromList(source, target, path);
}

val Convert<std::vector<std::int32_t>>::to(const Value& value) {
  return typedCopy<std::int32_t>(value);
}
void Convert<std::vector<std::int32_t>>::from(const val& source, Value& target,
                                              const std::string& path) {
  copyFromList(source, target, path);
}

val Convert<std::vector<std::uint8_t>>::to(const Value& value) {
  return typedCopy<std::uint8_t>(value);
}
void Convert<std::vector<std::uint8_t>>::from(const val& source, Value& target,
                                              const std::string& path) {
  copyFromList(source, target, path);
}

val Convert<Matrix>::to(const Matrix& value) {
  val rows = val::array();
  for (std::size_t i = 0; i < value.rows(); ++i) rows.set(i, typedCopy(value.row(i)));
  return rows;
}
void Convert<Matrix>::from(const val& source, Matrix& target, const std::string& path) {
  std::vector<Vector> rows;
  fromJs(source, rows, path);
  target = Matrix(rows.size(), rows.empty() ? 0 : rows.front().size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != target.columns()) {
      refuse(source[i], concat(path, "[", i, "]"),
             concat("a list of ", target.columns(), " like the first"));
    }
    std::copy(rows[i].begin(), rows[i].end(), target.row(i).begin());
  }
}

}  // namespace summa::js

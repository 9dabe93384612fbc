// One line makes a struct cross as a plain object, or an enum as a string, under its C++ names:
//
//   SUMMA_RECORD(Note, code, severity, message);
//   SUMMA_ENUM(Severity, info, warning);
//
// A key that is absent or undefined keeps the struct's default, and an unknown key is refused.
// Use them inside namespace summa::js, inner types first.
#pragma once

#include <initializer_list>

#include "wasm/bindings/convert.hpp"

namespace summa::js {

using Names = std::initializer_list<const char*>;

void refuseUnknownKeys(const val& object, const std::string& path, Names known);
/// Where the string `source` stands among the names; anything else is refused.
std::size_t chooseName(const val& source, const std::string& path, Names names);
/// An undefined value leaves the key out.
void setField(val& object, const char* name, const val& value);

void readField(const val& object, const char* name, auto& target, const std::string& path) {
  const val value = object[name];
  if (!value.isUndefined() || inModel(path)) fromJs(value, target, concat(path, ".", name));
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions.

// SUMMA_FOR_EACH(macro, a, b) is macro(a) macro(b), for up to 64 arguments.
#define SUMMA_PARENTHESES ()
#define SUMMA_RESCAN(...) \
  SUMMA_RESCAN_16(SUMMA_RESCAN_16(SUMMA_RESCAN_16(SUMMA_RESCAN_16(__VA_ARGS__))))
#define SUMMA_RESCAN_16(...) \
  SUMMA_RESCAN_4(SUMMA_RESCAN_4(SUMMA_RESCAN_4(SUMMA_RESCAN_4(__VA_ARGS__))))
#define SUMMA_RESCAN_4(...) \
  SUMMA_RESCAN_1(SUMMA_RESCAN_1(SUMMA_RESCAN_1(SUMMA_RESCAN_1(__VA_ARGS__))))
#define SUMMA_RESCAN_1(...) __VA_ARGS__
#define SUMMA_FOR_EACH(macro, ...) SUMMA_RESCAN(SUMMA_FOR_FIRST(macro, __VA_ARGS__))
#define SUMMA_FOR_FIRST(macro, first, ...) \
  macro(first) __VA_OPT__(SUMMA_FOR_REST SUMMA_PARENTHESES(macro, __VA_ARGS__))
#define SUMMA_FOR_REST() SUMMA_FOR_FIRST

#define SUMMA_NAME(name) #name,
#define SUMMA_ENUMERATOR(name) Enum::name,
#define SUMMA_WRITE_FIELD(name) setField(object, #name, toJs(record.name));
#define SUMMA_READ_FIELD(name) readField(source, #name, record.name, path);

// The functions are templates so that a struct which crosses one way compiles only that way.
#define SUMMA_RECORD(Type, ...)                                                   \
  template <>                                                                     \
  struct Convert<Type> {                                                          \
    static val to(const auto& record) {                                           \
      val object = val::object();                                                 \
      SUMMA_FOR_EACH(SUMMA_WRITE_FIELD, __VA_ARGS__)                              \
      return object;                                                              \
    }                                                                             \
    static void from(const val& source, auto& record, const std::string& path) {  \
      refuseUnknownKeys(source, path, {SUMMA_FOR_EACH(SUMMA_NAME, __VA_ARGS__)}); \
      SUMMA_FOR_EACH(SUMMA_READ_FIELD, __VA_ARGS__)                               \
    }                                                                             \
  }

#define SUMMA_ENUM(Type, ...)                                                                     \
  template <>                                                                                     \
  struct Convert<Type> {                                                                          \
    using Enum = Type;                                                                            \
    static constexpr std::array values{SUMMA_FOR_EACH(SUMMA_ENUMERATOR, __VA_ARGS__)};            \
    static constexpr Names names{SUMMA_FOR_EACH(SUMMA_NAME, __VA_ARGS__)};                        \
    static val to(Enum value) {                                                                   \
      return val(names.begin()[std::find(values.begin(), values.end(), value) - values.begin()]); \
    }                                                                                             \
    static void from(const val& source, Enum& value, const std::string& path) {                   \
      value = values[chooseName(source, path, names)];                                            \
    }                                                                                             \
  }

// NOLINTEND(bugprone-macro-parentheses)

}  // namespace summa::js

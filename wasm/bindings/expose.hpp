// Offers the core's functions and classes to JavaScript:
//
//   expose<&combine>("combine", {"input", "options"});
//   ExposeClass<Fitter>("Fitter").constructor<FitOptions>({"options"}).method<&Fitter::step>("step");
//
// Each takes one array of arguments, which errors call by the given names, and returns { value }
// or { error }. No C++ exception may reach JavaScript: each one that did would leak stack.
#pragma once

#include <emscripten/bind.h>

#include <memory>
#include <tuple>
#include <type_traits>

#include "wasm/bindings/record.hpp"

namespace summa::js {

/// { error } for the exception that is being handled.
val describeException();
val success(const val& value);

/// Converts the arguments, calls `function` with them, and converts its result or its exception.
template <class... Parameters>
val guardedCall(const val& arguments, const std::vector<const char*>& names, auto&& function) {
  try {
    std::tuple<std::decay_t<Parameters>...> values;
    std::apply(
        [&](auto&... value) {
          [[maybe_unused]] std::size_t i = 0;
          ((fromJs(arguments[i], value, names.at(i)), ++i), ...);
        },
        values);
    if constexpr (std::is_void_v<decltype(std::apply(function, std::move(values)))>) {
      std::apply(function, std::move(values));
      return success(val::undefined());
    } else {
      return success(toJs(std::apply(function, std::move(values))));
    }
  } catch (...) {
    return describeException();
  }
}

/// Takes a function's or a method's parameter types from its own type.
template <class Result, class... Parameters>
std::type_identity<void(Parameters...)> parametersOf(Result (*)(Parameters...));
template <class Result, class Class, class... Parameters>
std::type_identity<void(Parameters...)> parametersOf(Result (Class::*)(Parameters...));
template <class Result, class Class, class... Parameters>
std::type_identity<void(Parameters...)> parametersOf(Result (Class::*)(Parameters...) const);

template <class... Parameters>
val guardedCall(std::type_identity<void(Parameters...)> /*signature*/, const val& arguments,
                const std::vector<const char*>& names, auto&& function) {
  return guardedCall<Parameters...>(arguments, names, function);
}

template <auto function>
void expose(const char* name, Names parameters) {
  static const std::vector<const char*> names = parameters;
  emscripten::function(
      name, +[](const val& arguments) {
        return guardedCall(decltype(parametersOf(function)){}, arguments, names, function);
      });
}

template <class Class>
class ExposeClass {
 public:
  explicit ExposeClass(const char* name) : binding_(name) { binding_.template constructor<>(); }

  /// JavaScript makes an empty holder and then calls `construct`, which may fail like any method.
  template <class... Parameters>
  ExposeClass& constructor(Names parameters) {
    static const std::vector<const char*> names = parameters;
    binding_.function(
        "construct", +[](Holder& holder, const val& arguments) {
          return guardedCall<Parameters...>(arguments, names, [&](auto&&... values) {
            holder.object = std::make_unique<Class>(std::forward<decltype(values)>(values)...);
          });
        });
    return *this;
  }

  template <auto member>
  ExposeClass& method(const char* name, Names parameters = {}) {
    static const std::vector<const char*> names = parameters;
    binding_.function(
        name, +[](Holder& holder, const val& arguments) {
          return guardedCall(
              decltype(parametersOf(member)){}, arguments, names, [&](auto&&... values) {
                return (*holder.object.*member)(std::forward<decltype(values)>(values)...);
              });
        });
    return *this;
  }

 private:
  struct Holder {
    std::unique_ptr<Class> object;
  };
  emscripten::class_<Holder> binding_;
};

}  // namespace summa::js

#include "wasm/bindings/expose.hpp"

#include <new>

namespace summa::js {
namespace {

val failure(const char* code, const std::string& message, const Place& place = {}) {
  val error = val::object();
  setField(error, "code", val(code));
  setField(error, "message", val(message));
  setField(error, "line", toJs(place.line));
  setField(error, "column", toJs(place.column));
  val outcome = val::object();
  outcome.set("error", error);
  return outcome;
}

}  // namespace

val describeException() {
  try {
    throw;
  } catch (const Error& error) {
    return failure(error.code, error.what(), error.place);
  } catch (const std::bad_alloc&) {
    return failure("out-of-memory",
                   "There is not enough memory for this table. Use fewer samples or methods.");
  } catch (const std::exception& error) {
    return failure("internal", concat("SUMMA met a fault of its own: ", error.what()));
  }
}

val success(const val& value) {
  val outcome = val::object();
  outcome.set("value", value);
  return outcome;
}

}  // namespace summa::js

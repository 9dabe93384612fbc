#pragma once

#include "core/common/rule_options.hpp"
#include "wasm/bindings/common.hpp"

namespace summa::js {

template <>
struct Convert<Factors> : Convert<PerMethod<double>> {};

}  // namespace summa::js

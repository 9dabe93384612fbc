#include "core/combine/means.hpp"

#include <algorithm>
#include <cmath>

namespace summa {
namespace {

struct Term {
  double value, weight;
};
using Terms = std::vector<Term>;

double average(const Terms& terms, auto&& f) {
  double total = 0, weights = 0;
  for (const auto& [value, weight] : terms) {
    total += weight * f(value);
    weights += weight;
  }
  return total / weights;
}

double arithmeticMean(const Terms& terms) {
  return average(terms, [](double x) { return x; });
}

double powerMean(const Terms& terms, double power) {
  if (power == 1) return arithmeticMean(terms);
  // Ratios to the value that dominates cannot overflow, whatever the power.
  double pivot = terms.front().value;
  for (const Term& term : terms)
    pivot = power > 0 ? std::max(pivot, term.value) : std::min(pivot, term.value);
  if (std::isinf(power) || pivot == 0) return pivot;
  const double logPivot = std::log(pivot);
  const auto logRatio = [&](double x) { return std::log(x) - logPivot; };
  // expm1 and log1p keep the digits of a power near 0.
  const double logMean =
      power == 0
          ? average(terms, logRatio)
          : std::log1p(average(terms, [&](double x) { return std::expm1(power * logRatio(x)); })) /
                power;
  return std::abs(logMean) < 700 ? pivot * std::exp(logMean) : std::exp(logPivot + logMean);
}

Vector forEachSample(const std::vector<Vector>& columns, const Vector& weights, auto&& meanOf) {
  Vector means(columns.front().size());
  Terms terms;
  for (std::size_t k = 0; k < means.size(); ++k) {
    terms.clear();
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (weights[i] > 0 && !std::isnan(columns[i][k]))
        terms.push_back({columns[i][k], weights[i]});
    }
    means[k] = terms.empty() ? gap : meanOf(terms);
  }
  return means;
}

void checkDomain(const Columns& table, const Vector& weights, double power, Notes& notes) {
  if (power == 1 || std::isinf(power)) return;
  const std::string name = power == 0    ? "geometric mean"
                           : power == -1 ? "harmonic mean"
                                         : concat("mean of power ", power);
  std::vector<std::string> withZeros;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (weights[i] == 0) continue;
    const Vector& column = table.columns[i];
    const auto outside = std::find_if(column.begin(), column.end(), [&](double x) {
      return x < 0 || std::isinf(x) || (x == 0 && power < 0);
    });
    if (outside != column.end()) {
      fail("outside-domain", "The ", name, " takes finite values ",
           power < 0 ? "above 0" : "from 0 up", ", but ", quote(table.methods[i]), " gives sample ",
           outside - column.begin() + 1, " the value ", *outside,
           ". Use the arithmetic mean or mean rank.");
    }
    if (power == 0 && std::count(column.begin(), column.end(), 0.0) > 0)
      withZeros.push_back(table.methods[i]);
  }
  if (withZeros.empty()) return;
  notes.push_back(
      {.code = "zero-in-mean",
       .severity = Severity::warning,
       .message = concat(
           "There are zeros in ", quoteList(withZeros),
           ". One zero makes a sample's geometric mean 0, whatever the other methods say.")});
}

}  // namespace

Vector powerMeans(const Columns& table, const Vector& weights, double power, Notes& notes) {
  checkDomain(table, weights, power, notes);
  return forEachSample(table.columns, weights,
                       [&](const Terms& terms) { return powerMean(terms, power); });
}

Transformed explainMeans(const Columns& table, const Vector& weights, double power) {
  Transformed steps{.columns = table.columns};
  for (Vector& column : steps.columns) {
    for (double& x : column) x = power == 0 ? std::log(x) : std::pow(x, power);
  }
  steps.means = forEachSample(steps.columns, weights, arithmeticMean);
  return steps;
}

}  // namespace summa

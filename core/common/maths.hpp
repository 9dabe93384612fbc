// Small functions of numbers and vectors that many subjects use.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace summa {

inline double square(double x) { return x * x; }
inline double logistic(double logOdds) { return 1 / (1 + std::exp(-logOdds)); }
inline double logit(double probability) { return std::log(probability / (1 - probability)); }

double normalCdf(double x);
/// The inverse of normalCdf, for a probability in (0, 1).
double normalQuantile(double probability);

double sum(std::span<const double> values);
double mean(std::span<const double> values);
/// Of the mean of two or more independent values.
double standardError(std::span<const double> values);
double dot(std::span<const double> a, std::span<const double> b);

/// Scales to unit length, unless all are zero, and returns the former length.
double normalise(std::span<double> values);

/// Pearson's correlation over the places where both are present; 0 if either is constant there.
double correlation(std::span<const double> a, std::span<const double> b);

/// The indexes of `values` from the largest to the smallest; equal values keep their order.
std::vector<std::size_t> descendingOrder(std::span<const double> values);

}  // namespace summa

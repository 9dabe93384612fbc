#include "core/linalg/leading_eigenpair.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/maths.hpp"
#include "core/common/random.hpp"
#include "core/linalg/dense.hpp"

namespace summa {
namespace {

constexpr std::size_t krylovSize = 10;
constexpr int maxRestarts = 200;
constexpr double tolerance = 1e-12;

void addMultiple(Vector& target, double factor, std::span<const double> source) {
  for (std::size_t i = 0; i < target.size(); ++i) target[i] += factor * source[i];
}

/// One round of Lanczos's method: replaces `pair` by the best one in the space of its vector's
/// first few products with the matrix, and says whether that one is accurate.
bool improve(const Matrix& matrix, Eigenpair& pair) {
  std::vector<Vector> basis{pair.vector};
  Vector diagonal, beside;
  double scale = 0;
  while (true) {
    Vector next = multiply(matrix, basis.back());
    scale = std::max(scale, std::sqrt(dot(next, next)));
    diagonal.push_back(dot(next, basis.back()));
    // Twice, because near convergence the first pass cancels nearly every digit.
    for (int pass = 0; pass < 2; ++pass) {
      for (const Vector& earlier : basis) addMultiple(next, -dot(next, earlier), earlier);
    }
    beside.push_back(normalise(next));
    if (beside.back() <= tolerance * scale || basis.size() == krylovSize) break;
    basis.push_back(std::move(next));
  }

  const std::size_t size = basis.size();
  Matrix projected(size, size);
  for (std::size_t i = 0; i < size; ++i) {
    projected(i, i) = diagonal[i];
    if (i > 0) projected(i, i - 1) = projected(i - 1, i) = beside[i - 1];
  }
  const Spectrum small = spectrum(projected);
  const auto best = small.vectors.row(size - 1);
  pair = {small.values.back(), Vector(matrix.rows())};
  const double keepSign = std::copysign(1.0, best.front());
  for (std::size_t i = 0; i < size; ++i) addMultiple(pair.vector, keepSign * best[i], basis[i]);
  return std::abs(beside.back() * best.back()) <= tolerance * scale;
}

}  // namespace

Eigenpair leadingEigenpair(const Matrix& symmetric, std::span<const double> start) {
  Eigenpair pair{0, Vector(start.begin(), start.end())};
  // A random start has a share of every eigenvector, where a tidy one such as all ones may not.
  Random random(defaultSeed);
  while (pair.vector.size() < symmetric.rows()) pair.vector.push_back(random.uniform());
  normalise(pair.vector);
  for (int restart = 0; restart < maxRestarts; ++restart) {
    if (improve(symmetric, pair)) break;
  }
  return pair;
}

}  // namespace summa

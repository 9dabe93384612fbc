#include "core/linalg/dense.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace summa {
namespace {

// Eigen stores by columns, so it sees the transpose.
auto transposed(const Matrix& matrix) {
  return Eigen::MatrixXd::Map(matrix.cells().data(), matrix.columns(), matrix.rows());
}
auto view(std::span<const double> vector) {
  return Eigen::VectorXd::Map(vector.data(), vector.size());
}
auto writable(Vector& vector) { return Eigen::VectorXd::Map(vector.data(), vector.size()); }

}  // namespace

Vector multiply(const Matrix& matrix, std::span<const double> vector) {
  Vector product(matrix.rows());
  writable(product).noalias() = transposed(matrix).transpose() * view(vector);
  return product;
}

std::optional<Vector> solvePositiveDefinite(const Matrix& matrix, std::span<const double> right) {
  const Eigen::LLT<Eigen::MatrixXd> cholesky(transposed(matrix));
  if (cholesky.info() != Eigen::Success) return std::nullopt;
  Vector solution(right.size());
  writable(solution) = cholesky.solve(view(right));
  return solution;
}

Spectrum spectrum(const Matrix& symmetric) {
  const std::size_t size = symmetric.rows();
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(transposed(symmetric));
  Spectrum result{Vector(size), Matrix(size, size)};
  writable(result.values) = solver.eigenvalues();
  Eigen::MatrixXd::Map(result.vectors.cells().data(), size, size) = solver.eigenvectors();
  return result;
}

}  // namespace summa

#include "base/linear_algebra.hpp"

#include <Eigen/Cholesky>

namespace mircause {

template <class Scalar>
Dense<Scalar> multiply(const Dense<Scalar>& a, const Dense<Scalar>& b) {
  return a * b;
}

template <class Scalar>
Dense<Scalar> multiplyTransposed(const Dense<Scalar>& a, const Dense<Scalar>& b) {
  return multiply<Scalar>(a, b.transpose());
}

template <class Scalar>
Dense<Scalar> gram(const Dense<Scalar>& rows) {
  return multiplyTransposed(rows, rows).template selfadjointView<Eigen::Lower>();
}

template <class Scalar>
Dense<Scalar> solvePositive(Dense<Scalar> system, Dense<Scalar> right) {
  Eigen::LLT<Eigen::Ref<Dense<Scalar>>>(system).solveInPlace(right);
  return right;
}

template <class Scalar>
Dense<Scalar> invertPositive(Dense<Scalar> system) {
  const Index size = system.rows();
  return solvePositive<Scalar>(std::move(system), Dense<Scalar>::Identity(size, size));
}

template Matrix multiply(const Matrix&, const Matrix&);
template MatrixF multiply(const MatrixF&, const MatrixF&);
template Matrix multiplyTransposed(const Matrix&, const Matrix&);
template MatrixF multiplyTransposed(const MatrixF&, const MatrixF&);
template Matrix gram(const Matrix&);
template MatrixF gram(const MatrixF&);
template Matrix solvePositive(Matrix, Matrix);
template MatrixF solvePositive(MatrixF, MatrixF);
template Matrix invertPositive(Matrix);
template MatrixF invertPositive(MatrixF);

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

/// Dense products and solves. Everything calls these and not Eigen's own, so that the kernel is compiled and tuned
/// once. Scalar is float or double.
namespace mircause {

/// a * b.
template <class Scalar>
Dense<Scalar> multiply(const Dense<Scalar>& a, const Dense<Scalar>& b);

/// a * b^T.
template <class Scalar>
Dense<Scalar> multiplyTransposed(const Dense<Scalar>& a, const Dense<Scalar>& b);

/// rows * rows^T, exactly symmetric.
template <class Scalar>
Dense<Scalar> gram(const Dense<Scalar>& rows);

/// The upper triangular U with U^T * U = system, in n^3 / 3 operations. This and the functions below read only the
/// upper triangle of a symmetric system, and throw an internal Error if it is not positive definite.
template <class Scalar>
Dense<Scalar> cholesky(Dense<Scalar> system);

/// The X with system * X = right, in n^3 / 3 + 2 n^2 m operations.
template <class Scalar>
Dense<Scalar> solvePositive(Dense<Scalar> system, Dense<Scalar> right);

/// The inverse, exactly symmetric, in n^3 operations.
template <class Scalar>
Dense<Scalar> invertPositive(Dense<Scalar> system);

}  // namespace mircause

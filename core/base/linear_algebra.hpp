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

/// The X with system * X = right, for a symmetric positive definite system.
template <class Scalar>
Dense<Scalar> solvePositive(Dense<Scalar> system, Dense<Scalar> right);

/// The inverse of a symmetric positive definite matrix.
template <class Scalar>
Dense<Scalar> invertPositive(Dense<Scalar> system);

}  // namespace mircause

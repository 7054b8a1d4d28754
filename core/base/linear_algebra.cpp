#include "base/linear_algebra.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/product_kernel.hpp"

namespace mircause {
namespace {

using kernel::addProduct;
using kernel::Part;
using kernel::View;
using kernel::view;

/// Triangles are halved down to this size, so that nearly all their work is done by the product kernel.
constexpr Index smallTriangle = 20;

/// About half of `size`, in whole tiles of the kernel.
Index firstHalf(Index size) { return (size / 2 + smallTriangle - 1) / smallTriangle * smallTriangle; }

template <class Scalar>
Dense<Scalar> product(View<const Scalar> a, View<const Scalar> b, Part part) {
  Dense<Scalar> result = Dense<Scalar>::Zero(a.rows, b.columns);
  addProduct<Scalar>(view(result), 1, a, b, part);
  return result;
}

/// Copies the cells above the diagonal, in a band of rows, to their places below it.
template <class Scalar>
[[gnu::noinline]] void mirrorBand(View<Scalar> square, Index top, Index bottom) {
  for (Index column = top + 1; column < square.columns; ++column) {
    for (Index row = top; row < std::min(bottom, column); ++row) square(column, row) = square(row, column);
  }
}

template <class Scalar>
void mirrorUpper(View<Scalar> square) {
  constexpr Index band = 16;
  for (Index top = 0; top < square.rows; top += band) mirrorBand(square, top, top + band);
}

/// One step of substitution: target = (target - factors * solved) / pivot, where `factors` is a single row.
template <class Scalar>
[[gnu::noinline]] void substitute(Scalar* target, View<const Scalar> factors, View<Scalar> solved, Scalar pivot) {
  using Simd = kernel::Lanes<Scalar>;
  const Scalar scale = 1 / pivot;
  Index column = 0;
  const auto sweep = [&]<Index Vectors>() {
    for (; column + Vectors * Simd::count <= solved.columns; column += Vectors * Simd::count) {
      typename Simd::Vector sums[Vectors];
      for (Index v = 0; v < Vectors; ++v) sums[v] = Simd::load(target + column + v * Simd::count);
      for (Index row = 0; row < solved.rows; ++row) {
        const Scalar* cells = &solved(row, 0) + column;
        for (Index v = 0; v < Vectors; ++v) sums[v] -= Simd::load(cells + v * Simd::count) * factors(0, row);
      }
      for (Index v = 0; v < Vectors; ++v) Simd::store(target + column + v * Simd::count, sums[v] * scale);
    }
  };
  sweep.template operator()<6>();
  sweep.template operator()<1>();
  for (; column < solved.columns; ++column) {
    Scalar sum = target[column];
    for (Index row = 0; row < solved.rows; ++row) sum -= solved(row, column) * factors(0, row);
    target[column] = sum * scale;
  }
}

/// right = lower^-1 * right.
template <class Scalar>
void solveLower(View<const Scalar> lower, View<Scalar> right) {
  const Index size = lower.rows;
  if (size <= smallTriangle) {
    for (Index row = 0; row < size; ++row) {
      substitute(&right(row, 0), lower.block(row, 0, 1, row), right.block(0, 0, row, right.columns), lower(row, row));
    }
    return;
  }
  const Index half = firstHalf(size);
  const View<Scalar> top = right.block(0, 0, half, right.columns);
  const View<Scalar> bottom = right.block(half, 0, size - half, right.columns);
  solveLower(lower.block(0, 0, half, half), top);
  addProduct<Scalar>(bottom, -1, lower.block(half, 0, size - half, half), top.readOnly());
  solveLower(lower.block(half, half, size - half, size - half), bottom);
}

/// right = (U^T U)^-1 * right.
template <class Scalar>
void solveFactored(View<const Scalar> upper, View<Scalar> right) {
  if (right.rows == 0 || right.columns == 0) return;
  solveLower(upper.transposed(), right);
  // Read from its last cell backwards, an upper triangle is a lower one.
  const Index last = upper.rows - 1;
  solveLower<Scalar>({&upper(last, last), upper.rows, upper.columns, -upper.rowStep, -1},
                     {&right(last, 0), right.rows, right.columns, -right.rowStep, 1});
}

/// Replaces the upper triangle by its Cholesky factor.
template <class Scalar>
void factor(View<Scalar> system) {
  const Index size = system.rows;
  if (size <= smallTriangle) {
    for (Index row = 0; row < size; ++row) {
      const View<Scalar> above = system.block(0, row, row, size - row);
      Scalar pivot = system(row, row);
      for (Index k = 0; k < row; ++k) pivot -= above(k, 0) * above(k, 0);
      if (!(pivot > 0)) throw Error(ErrorCode::internal, "A system of equations is not positive definite.");
      substitute(&system(row, row), above.transposed().readOnly(), above, std::sqrt(pivot));
    }
    return;
  }
  const Index half = firstHalf(size);
  const View<Scalar> first = system.block(0, 0, half, half);
  const View<Scalar> side = system.block(0, half, half, size - half);
  const View<Scalar> second = system.block(half, half, size - half, size - half);
  factor(first);
  solveLower(first.transposed().readOnly(), side);
  addProduct<Scalar>(second, -1, side.transposed().readOnly(), side.readOnly(), Part::upper);
  factor(second);
}

}  // namespace

template <class Scalar>
Dense<Scalar> multiply(const Dense<Scalar>& a, const Dense<Scalar>& b) {
  return product(view(a), view(b), Part::whole);
}

template <class Scalar>
Dense<Scalar> multiplyTransposed(const Dense<Scalar>& a, const Dense<Scalar>& b) {
  return product(view(a), view(b).transposed(), Part::whole);
}

template <class Scalar>
Dense<Scalar> gram(const Dense<Scalar>& rows) {
  Dense<Scalar> products = product(view(rows), view(rows).transposed(), Part::upper);
  mirrorUpper(view(products));
  return products;
}

template <class Scalar>
Dense<Scalar> cholesky(Dense<Scalar> system) {
  factor(view(system));
  for (Index row = 1; row < system.rows(); ++row) std::fill_n(&system(row, 0), row, Scalar{0});
  return system;
}

template <class Scalar>
Dense<Scalar> solvePositive(Dense<Scalar> system, Dense<Scalar> right) {
  factor(view(system));
  solveFactored(view(system).readOnly(), view(right));
  return right;
}

template <class Scalar>
Dense<Scalar> invertPositive(Dense<Scalar> system) {
  const Index size = system.rows();
  factor(view(system));
  // A trailing block of the inverse depends only on the same block of the factor, so the lower triangle can be solved
  // for in ever shorter panels.
  constexpr Index panel = 96;
  Dense<Scalar> inverse = Dense<Scalar>::Identity(size, size);
  for (Index first = 0; first < size; first += panel) {
    const Index rest = size - first;
    solveFactored(view(system).block(first, first, rest, rest).readOnly(),
                  view(inverse).block(first, first, rest, std::min(panel, rest)));
  }
  mirrorUpper(view(inverse).transposed());
  return inverse;
}

template Matrix multiply(const Matrix&, const Matrix&);
template MatrixF multiply(const MatrixF&, const MatrixF&);
template Matrix multiplyTransposed(const Matrix&, const Matrix&);
template MatrixF multiplyTransposed(const MatrixF&, const MatrixF&);
template Matrix gram(const Matrix&);
template MatrixF gram(const MatrixF&);
template Matrix cholesky(Matrix);
template MatrixF cholesky(MatrixF);
template Matrix solvePositive(Matrix, Matrix);
template MatrixF solvePositive(MatrixF, MatrixF);
template Matrix invertPositive(Matrix);
template MatrixF invertPositive(MatrixF);

}  // namespace mircause

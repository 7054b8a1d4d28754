#include "base/linear_algebra.hpp"

#include <array>
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "random_matrices.hpp"

using namespace mircause;

namespace {

template <class Scalar>
Dense<Scalar> centred(Random& random, Index rows, Index columns) {
  return (testing::randomMatrix(random, rows, columns).array() - 0.5).cast<Scalar>();
}

/// Whether a * b, by three plain loops, is `product` to within the round-off of sums of that length.
template <class Scalar>
bool isProduct(const Dense<Scalar>& a, const Dense<Scalar>& b, const Dense<Scalar>& product) {
  if (product.rows() != a.rows() || product.cols() != b.cols()) return false;
  const Index depth = a.cols();
  const Index width = b.cols();
  const Scalar* right = b.data();
  for (Index row = 0; row < a.rows(); ++row) {
    const Scalar* left = a.data() + row * depth;
    for (Index column = 0; column < width; ++column) {
      double sum = 0;
      for (Index k = 0; k < depth; ++k) sum += double{left[k]} * right[k * width + column];
      if (!(std::abs(sum - product(row, column)) <= 4.0 * depth * std::numeric_limits<Scalar>::epsilon())) return false;
    }
  }
  return true;
}

}  // namespace

TEMPLATE_TEST_CASE("Products agree with plain loops across the edges of tiles and blocks", "", float, double) {
  Random random(1);
  using Shape = std::array<Index, 3>;
  for (const auto& [rows, depth, columns] : {Shape{0, 3, 2}, Shape{3, 0, 2}, Shape{3, 2, 0}, Shape{1, 1, 1},
                                             Shape{5, 7, 8}, Shape{23, 300, 13}, Shape{7, 9, 530}, Shape{521, 3, 6}}) {
    CAPTURE(rows, depth, columns);
    const auto a = centred<TestType>(random, rows, depth);
    const auto b = centred<TestType>(random, depth, columns);
    CHECK(isProduct(a, b, multiply(a, b)));
    CHECK(isProduct(a, b, multiplyTransposed<TestType>(a, b.transpose())));
    const auto products = gram(a);
    CHECK(isProduct<TestType>(a, a.transpose(), products));
    CHECK((products == products.transpose()));
  }
}

TEMPLATE_TEST_CASE("Factors, solutions and inverses multiply back", "", float, double) {
  Random random(2);
  for (const Index size : {0, 1, 2, 20, 21, 47, 110}) {
    CAPTURE(size);
    const Dense<TestType> identity = Dense<TestType>::Identity(size, size);
    const Dense<TestType> system = gram(centred<TestType>(random, size, 9)) + identity;
    const auto upper = cholesky(system);
    CHECK(upper.isUpperTriangular(0));
    CHECK(isProduct<TestType>(upper.transpose(), upper, system));
    for (const Index columns : {0, 1, 31}) {
      const auto right = centred<TestType>(random, size, columns);
      CHECK(isProduct(system, solvePositive(system, right), right));
    }
    const auto inverse = invertPositive(system);
    CHECK(isProduct(system, inverse, identity));
    CHECK((inverse == inverse.transpose()));
  }
}

TEST_CASE("A system that is not positive definite is refused") {
  CHECK_THROWS_AS(cholesky<double>(Matrix::Ones(3, 3)), Error);
  CHECK_THROWS_AS(invertPositive<double>(Matrix::Constant(2, 2, std::nan(""))), Error);
}

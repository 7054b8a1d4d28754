#include "imputation/network.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "random_matrices.hpp"

using namespace mircause;

TEST_CASE("a threshold keeps equal values, and neither self-loops nor missing data") {
  const Mask network = thresholdNetwork(Matrix{{1, 0.95, NAN}, {0.94, 1, NAN}, {NAN, NAN, NAN}}, 0.95);
  CHECK((network == Mask{{0, 1, 0}, {0, 0, 0}, {0, 0, 0}}));
  CHECK(density(network) == 1.0 / 6);
  CHECK(density(Mask::Ones(3, 3)) == 1);
  CHECK(density(Mask::Ones(1, 1)) == 0);
}

TEST_CASE("a top share is of the pairs that have data") {
  Random random(1);
  Matrix similarity = Matrix::Constant(30, 30, NAN);
  similarity.topLeftCorner(21, 21) = testing::randomMatrix(random, 21, 21);
  for (const double share : {0.05, 0.3, 1.0}) {
    CHECK(thresholdNetwork(similarity, topShareThreshold(similarity, share)).count() == std::lround(420 * share));
  }
}

TEST_CASE("ties go together, and zeros never make edges") {
  const Matrix similarity{{1, 0.9, 0.5, 0.5}, {0.9, 1, 0.5, 0}, {0.5, 0.5, 1, 0}, {0.5, 0, 0, 1}};
  CHECK(topShareThreshold(similarity, 0) == 0.9);
  CHECK(topShareThreshold(similarity, 0.3) == 0.9);
  CHECK(topShareThreshold(similarity, 0.5) == 0.5);
  CHECK(topShareThreshold(similarity, 1) == 0.5);
  CHECK(topShareThreshold(Matrix::Zero(3, 3), 0.3) > 0);
  CHECK(topShareThreshold(Matrix::Constant(3, 3, NAN), 0.3) > 0);
}

#include "scoring/l1_graph.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>

#include "base/error.hpp"
#include "l1_twin.hpp"
#include "random_matrices.hpp"

using namespace mircause;
using testing::randomMask;
using testing::randomMatrix;

namespace {

constexpr double roundOff = 1e-9;

/// The report must bracket the twin's optimum, whether the solver is stopped early or runs to its end.
void checkAgainstTwin(const Matrix& weights, const Mask& labels, double fidelity = 1) {
  const testing::L1Twin twin(weights, labels, fidelity);
  REQUIRE(twin.upper - twin.lower < 1e-8);
  for (const int maxIterations : {1, 3, SmoothingOptions{}.maxIterations}) {
    CAPTURE(maxIterations);
    const SmoothingOptions options{.fidelity = fidelity, .maxIterations = maxIterations};
    const auto [scores, report] = smooth(weights, labels, options);
    CHECK(report.iterations <= maxIterations);
    CHECK(report.objective >= twin.lower - roundOff);
    CHECK(report.objective - report.gap <= twin.upper + roundOff);
    if (maxIterations > 3) CHECK(report.converged);
    if (report.converged) CHECK(twin.distanceTo(scores) <= options.tolerance);
  }
}

Matrix randomNetwork(Random& random, Index size, double density) {
  return randomMask(random, size, size, density).cast<double>();
}

}  // namespace

TEST_CASE("Two rows each move half the weight towards the other, until they meet") {
  const Mask labels{{1}, {0}};
  for (const double weight : {0.2, 0.999, 1.0, 1.001, 50.0}) {
    CAPTURE(weight);
    const auto [scores, report] = smooth(Matrix::Constant(2, 2, weight), labels);
    CHECK(report.converged);
    CHECK(report.iterations < 40);
    CHECK(std::abs(scores(1, 0) - std::min(weight / 2, 0.5)) < 1e-4);
    if (weight != 1) CHECK(report.groups == (weight < 1 ? 2 : 1));
  }
}

TEST_CASE("Smoothing agrees with the twin from loose networks to fused ones") {
  Random random(1);
  for (const double density : {0.05, 0.2, 0.9}) {
    for (const double scale : {1e-9, 1e-3, 0.1, 0.3, 1.0, 4.0}) {
      CAPTURE(density, scale);
      const Matrix network = scale * randomNetwork(random, 12, density);
      checkAgainstTwin(network, randomMask(random, 12, 4, 0.4));
      checkAgainstTwin(network.cwiseProduct(randomMatrix(random, 12, 12)), randomMask(random, 12, 3, 0.3), 0.5);
    }
  }
}

TEST_CASE("Smoothing agrees with the twin on wide labels and on identical rows") {
  Random random(2);
  for (const double scale : {0.05, 0.5, 2.0}) {
    CAPTURE(scale);
    checkAgainstTwin(scale * randomNetwork(random, 7, 0.5), randomMask(random, 7, 25, 0.2));
    checkAgainstTwin(scale * randomNetwork(random, 9, 0.4), randomMask(random, 3, 15, 0.3).replicate(3, 1));
  }
}

TEST_CASE("Cliques that look like one core are parted if their bridge is weak") {
  Matrix weights = Matrix::Zero(12, 12);
  weights.topLeftCorner(6, 6).fill(3);
  weights.bottomRightCorner(6, 6).fill(3);
  Mask labels = Mask::Zero(12, 2);
  labels.topRows(5).fill(1);
  for (const double bridge : {0.1, 6.9, 7.2}) {
    CAPTURE(bridge);
    weights(0, 11) = weights(11, 0) = bridge;
    checkAgainstTwin(weights, labels);
    // The bridge has to carry 2 * 6 * (5 / 12) * sqrt(2) = 7.07.
    CHECK(smooth(weights, labels).report.groups == (bridge < 7 ? 2 : 1));
  }
}

TEST_CASE("A long chain is cut into the right runs") {
  Random random(3);
  Matrix weights = Matrix::Zero(30, 30);
  weights.diagonal(1).fill(4);
  checkAgainstTwin(weights, randomMask(random, 30, 3, 0.5));
}

TEST_CASE("Huge weights act like any that are heavy enough to fuse their ends") {
  Random random(4);
  const Matrix light = 0.2 * randomNetwork(random, 12, 0.4);
  const Mask heavy = randomMask(random, 12, 12, 0.04);
  const Mask labels = randomMask(random, 12, 4, 0.4);
  const testing::L1Twin twin((heavy.array() > 0).select(40, light), labels, 1);
  for (const double weight : {1e6, 1e300, std::numeric_limits<double>::infinity()}) {
    const auto [scores, report] = smooth((heavy.array() > 0).select(weight, light), labels);
    CHECK(report.converged);
    CHECK(twin.distanceTo(scores) <= 1e-4);
  }
}

TEST_CASE("The gap closes on weights that span many decades, and on points in a plane") {
  Random random(6);
  for (int trial = 0; trial < 20; ++trial) {
    CAPTURE(trial);
    const Mask labels = randomMask(random, 30, 4, 0.3);
    const Matrix spread = Eigen::pow(10.0, 24 * randomMatrix(random, 30, 30).array() - 13);
    CHECK(smooth(randomNetwork(random, 30, 0.05).cwiseProduct(spread), labels).report.converged);

    const Matrix points = randomMatrix(random, 30, 2);
    const auto near = [&](Index i, Index j) {
      return std::hypot(points(i, 0) - points(j, 0), points(i, 1) - points(j, 1)) < 0.3 ? 1.0 : 0.0;
    };
    CHECK(smooth(Matrix::NullaryExpr(30, 30, near), labels).report.converged);
  }
}

TEST_CASE("Without edges or without labels, the scores are the labels") {
  Random random(5);
  const Mask labels = randomMask(random, 6, 3, 0.5);
  const auto checkUnchanged = [](const Matrix& weights, const Mask& given) {
    const auto [scores, report] = smooth(weights, given);
    CHECK((scores == given.cast<float>()));
    CHECK(report.converged);
    CHECK(report.objective == 0);
  };
  checkUnchanged(Matrix::Identity(6, 6), labels);
  checkUnchanged(Matrix::Constant(6, 6, std::nan("")), labels);
  checkUnchanged(Matrix::Ones(6, 6), Mask::Zero(6, 3));
  checkUnchanged(Matrix::Ones(6, 6), Mask(6, 0));
  checkUnchanged(Matrix::Ones(1, 1), Mask::Ones(1, 3));
  checkUnchanged(Matrix(), Mask(0, 3));
}

TEST_CASE("Smoothing refuses a network of the wrong size and a fidelity of zero") {
  CHECK_THROWS_AS(smooth(Matrix::Ones(2, 2), Mask::Ones(3, 1)), Error);
  CHECK_THROWS_AS(smooth(Matrix::Ones(2, 2), Mask::Ones(2, 1), {.fidelity = 0}), Error);
}

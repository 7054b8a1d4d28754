#include "drugs/walk.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/linear_algebra.hpp"
#include "drugs/models.hpp"
#include "networks.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

Matrix walkStepByStep(const Matrix& left, Matrix links, const Matrix& right, const BiWalkOptions& options) {
  if (links.sum() > 0) links /= links.sum();
  Matrix walk = links;
  for (int step = 1; step <= std::max(options.leftSteps, options.rightSteps); ++step) {
    const double goesLeft = step <= options.leftSteps;
    const double goesRight = step <= options.rightSteps;
    const Matrix moved = goesLeft * multiply(left, walk) + goesRight * multiplyTransposed(walk, right);
    walk = options.alpha * moved / (goesLeft + goesRight) + (1 - options.alpha) * links;
  }
  return walk;
}

BiWalkOptions randomOptions(Random& random) {
  return {random.uniform(), static_cast<int>(random.below(5)), static_cast<int>(random.below(5))};
}

}  // namespace

TEST_CASE("miRDDCR equals two step-by-step walks, for any six parameters") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const DrugNetwork network =
        randomNetwork(random, 1 + random.below(9), 1 + random.below(8), 1 + random.below(7), 0.2);
    const MirddcrOptions options{randomOptions(random), randomOptions(random), WalkNormalisation(trial % 2)};
    const auto normal = [&](const MatrixF& similarity) -> Matrix {
      return normaliseForWalk(similarity, options.normalisation).cast<double>();
    };
    const Matrix mirnas = normal(network.mirnaSimilarity);
    const Matrix first = walkStepByStep(normal(network.drugSimilarity), network.drugMirna, mirnas, options.drugWalk);
    const Matrix second =
        walkStepByStep(mirnas, network.mirnaDisease, normal(network.diseaseSimilarity), options.diseaseWalk);
    const DrugScores result = scoreMirddcr(network, options, false);
    CHECK(same(result.drugSide, first));
    CHECK(same(result.diseaseSide, second));
    CHECK(same(result.scores, multiply(first, second)));
  }
}

TEST_CASE("both normalisations keep the diagonal and leave an isolated node at zero") {
  const MatrixF similarity{{3, 1, 0}, {1, 8, 0}, {0, 0, 0}};
  CHECK(same(normaliseForWalk(similarity, WalkNormalisation::symmetric),
             Matrix{{3.0 / 4, 1.0 / 6, 0}, {1.0 / 6, 8.0 / 9, 0}, {0, 0, 0}}));
  CHECK(same(normaliseForWalk(similarity, WalkNormalisation::columns),
             Matrix{{3.0 / 4, 1.0 / 9, 0}, {1.0 / 4, 8.0 / 9, 0}, {0, 0, 0}}));
}

TEST_CASE("an integrated similarity is the weighted mean of the components that a pair has") {
  const Matrix first{{1, 0.2, NAN}, {0.2, 1, NAN}, {NAN, NAN, NAN}};
  const Matrix second{{0.6, 0.6, NAN}, {0.6, NAN, NAN}, {NAN, NAN, NAN}};
  CHECK(same(integrateSimilarities(3, {&first, &second}, {3, 1}), Matrix{{0.9, 0.3, 0}, {0.3, 1, 0}, {0, 0, 1}}));
  CHECK(same(integrateSimilarities(2, {}, {}), Matrix::Identity(2, 2)));
}

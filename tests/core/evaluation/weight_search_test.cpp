#include "evaluation/weight_search.hpp"

#include <catch2/catch_test_macros.hpp>

#include "random_matrices.hpp"

using namespace mircause;

TEST_CASE("weights land on the grid and still add up to 1") {
  CHECK(onWeightGrid({1, 1, 1}) == Weights{0.35, 0.3, 0.35});
  CHECK(weightNeighbours({1, 0}, 2) == std::vector<Weights>{{0.95, 0.05}, {0.9, 0.1}});
}

TEST_CASE("the climb gives the weight to the part that tells positives from negatives") {
  Random random(1);
  WeightSample sample{testing::randomMatrix(random, 4, 200).cast<float>(),
                      testing::randomMatrix(random, 4, 400).cast<float>()};
  sample.positives.row(1).array() += 0.5F;
  CHECK(climbWeights({std::make_shared<WeightSample>(sample)}, {0.5, 0, 0.5})[1] >= 0.9);
}

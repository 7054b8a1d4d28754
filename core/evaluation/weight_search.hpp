#pragma once

#include <memory>

#include "evaluation/assessment.hpp"

/// Weights that add up to 1 in steps of 0.05, as the DNI-MDCAP paper tunes them.
namespace mircause {

using Weights = std::vector<double>;

/// The nearest weights on the grid, after scaling to a sum of 1.
Weights onWeightGrid(const Weights& weights);

/// All weights made by moving up to `mostSteps` steps from one place to another.
std::vector<Weights> weightNeighbours(const Weights& weights, int mostSteps);

/// The scores of one validation fold. A row of `positives` or `negatives` is one part's scores; the last part is fixed.
struct WeightSample {
  MatrixF positives;
  MatrixF negatives;
};

/// Takes all held-out pairs of `roles`, and a sample of at most about 20,000 negatives.
WeightSample sampleParts(const std::vector<const MatrixF*>& parts, const Mask& roles, Seed seed);

/// Climbs from `start` to the weights whose sum of parts, plus the fixed part, has the best mean AUROC. It moves any
/// amount between two parts at a time: the whole grid has 53,130 points for six.
Weights climbWeights(const std::vector<std::shared_ptr<const WeightSample>>& folds, const Weights& start);

}  // namespace mircause

#include "evaluation/weight_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evaluation/measures.hpp"

namespace mircause {
namespace {

constexpr int steps = 20;

MatrixF takeCells(const std::vector<const MatrixF*>& parts, const std::vector<Index>& cells) {
  MatrixF taken(parts.size(), cells.size());
  for (Index part = 0; part < taken.rows(); ++part) {
    for (Index cell = 0; cell < taken.cols(); ++cell) taken(part, cell) = parts[part]->data()[cells[cell]];
  }
  return taken;
}

std::vector<float> weighted(const MatrixF& parts, const Weights& weights) {
  Eigen::RowVectorXf sum = parts.row(parts.rows() - 1);
  for (Index part = 0; part < std::ssize(weights); ++part) sum += static_cast<float>(weights[part]) * parts.row(part);
  return {sum.begin(), sum.end()};
}

}  // namespace

Weights onWeightGrid(const Weights& weights) {
  // Rounding the running sum keeps the total exact.
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Weights rounded;
  double sum = 0, given = 0;
  for (const double weight : weights) {
    const double upToHere = std::round((sum += weight) / total * steps);
    rounded.push_back((upToHere - given) / steps);
    given = upToHere;
  }
  return rounded;
}

std::vector<Weights> weightNeighbours(const Weights& weights, int mostSteps) {
  std::vector<Weights> neighbours;
  for (std::size_t from = 0; from < weights.size(); ++from) {
    const double held = std::round(weights[from] * steps);
    for (std::size_t to = 0; to < weights.size(); ++to) {
      for (int moved = 1; to != from && moved <= mostSteps && moved <= held; ++moved) {
        Weights& next = neighbours.emplace_back(weights);
        next[from] = (held - moved) / steps;
        next[to] = (std::round(weights[to] * steps) + moved) / steps;
      }
    }
  }
  return neighbours;
}

WeightSample sampleParts(const std::vector<const MatrixF*>& parts, const Mask& roles, Seed seed) {
  Random random(seed, "weight sample");
  const double share = 20'000.0 / roles.size();
  std::vector<Index> positives, negatives;
  for (Index cell = 0; cell < roles.size(); ++cell) {
    const std::uint8_t role = roles.data()[cell];
    if (role == heldOutPair || role == heldOutAssociatedPair) positives.push_back(cell);
    if (role >= nonCausalPair && random.uniform() < share) negatives.push_back(cell);
  }
  return {takeCells(parts, positives), takeCells(parts, negatives)};
}

Weights climbWeights(const std::vector<std::shared_ptr<const WeightSample>>& folds, const Weights& start) {
  const auto quality = [&](const Weights& weights) {
    double sum = 0;
    for (const auto& fold : folds) {
      const Tally counted = tally(weighted(fold->positives, weights), weighted(fold->negatives, weights));
      if (measurable(counted)) sum += auroc(counted);
    }
    return sum;
  };
  Weights best = onWeightGrid(start), here;
  double bestQuality = quality(best);
  while (here != best) {
    here = best;
    for (const Weights& next : weightNeighbours(here, steps)) {
      if (const double found = quality(next); found > bestQuality) bestQuality = found, best = next;
    }
  }
  return best;
}

}  // namespace mircause

#include "drugs/walk.hpp"

#include "base/linear_algebra.hpp"
#include "drugs/network.hpp"

namespace mircause {
namespace {

using Eigen::placeholders::all;

/// c(i, j): the weight of i left steps and j right steps. It is the walk itself, on a polynomial.
MatrixF stepWeights(const BiWalkOptions& options) {
  const auto alpha = static_cast<float>(options.alpha);
  const int leftSteps = options.leftSteps;
  const int rightSteps = options.rightSteps;
  MatrixF weights = MatrixF::Zero(leftSteps + 1, rightSteps + 1);
  weights(0, 0) = 1;
  for (int step = 1; step <= std::max(leftSteps, rightSteps); ++step) {
    const float share = step <= std::min(leftSteps, rightSteps) ? alpha / 2 : alpha;
    MatrixF next = MatrixF::Zero(weights.rows(), weights.cols());
    next(0, 0) = 1 - alpha;
    if (step <= leftSteps) next.bottomRows(leftSteps) += share * weights.topRows(leftSteps);
    if (step <= rightSteps) next.rightCols(rightSteps) += share * weights.leftCols(rightSteps);
    weights = std::move(next);
  }
  return weights;
}

/// For each number i of left steps, the sum over j of c(i, j) links (right^T)^j.
std::vector<MatrixF> walkRight(MatrixF links, const MatrixF& right, const MatrixF& weights) {
  std::vector<MatrixF> sums(weights.rows(), MatrixF::Zero(links.rows(), links.cols()));
  for (Index j = 0; j < weights.cols(); ++j) {
    if (j > 0) links = multiplyTransposed(links, right);
    for (Index i = 0; i < weights.rows(); ++i) {
      if (weights(i, j) != 0) sums[i] += weights(i, j) * links;
    }
  }
  return sums;
}

}  // namespace

MatrixF normaliseForWalk(MatrixF similarity, WalkNormalisation normalisation) {
  // What is this small cannot change a result, and its products would be subnormal numbers, which are slow.
  constexpr float negligible = 1e-12F;
  const auto inverse = [](float sum) { return sum >= std::numeric_limits<float>::min() ? 1 / sum : 0; };
  const bool symmetric = normalisation == WalkNormalisation::symmetric;
  Eigen::RowVectorXf scale = Eigen::RowVectorXf::Zero(similarity.cols());
  for (Index row = 0; row < similarity.rows(); ++row) {
    if (symmetric) {
      scale[row] = similarity.row(row).sum();
    } else {
      scale += similarity.row(row);
    }
  }
  scale = scale.unaryExpr(inverse);
  if (symmetric) scale = scale.cwiseSqrt();
  for (Index row = 0; row < similarity.rows(); ++row) {
    auto cells = similarity.row(row).array();
    cells *= scale.array() * (symmetric ? scale[row] : 1);
    cells = (cells < negligible).select(0, cells);
  }
  return similarity;
}

MatrixF biRandomWalk(const MatrixF& left, const MatrixF& links, const MatrixF& right, const BiWalkOptions& options,
                     bool leaveOneOut) {
  MatrixF walk = MatrixF::Zero(links.rows(), links.cols());
  const std::vector<int> sources = linkedRows(links);
  if (sources.empty()) return walk;

  const std::vector<MatrixF> spread = walkRight(links(sources, all), right, stepWeights(options));
  if (!leaveOneOut) walk(sources, all) = spread[0];
  // The columns of left^i that belong to the sources. To leave a row out is to clear what it draws from itself.
  MatrixF reach = left(all, sources);
  for (int i = 1; i <= options.leftSteps; ++i) {
    if (i > 1) reach = multiply(left, reach);
    MatrixF drawn = reach;
    for (Index source = 0; leaveOneOut && source < reach.cols(); ++source) drawn(sources[source], source) = 0;
    walk += multiply(drawn, spread[i]);
  }

  const Eigen::VectorXf degrees = links.rowwise().sum();
  const float total = degrees.sum();
  for (Index row = 0; row < walk.rows(); ++row) {
    const float remaining = leaveOneOut ? total - degrees[row] : total;
    if (remaining > 0) walk.row(row) /= remaining;
  }
  return walk;
}

}  // namespace mircause

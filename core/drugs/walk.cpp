#include "drugs/walk.hpp"

#include "base/linear_algebra.hpp"
#include "drugs/network.hpp"

namespace mircause {
namespace {

using Eigen::placeholders::all;

/// c(i, j): the weight of i left steps and j right steps. It is the walk itself, on a polynomial.
Matrix stepWeights(const BiWalkOptions& options) {
  const auto [alpha, leftSteps, rightSteps] = options;
  Matrix weights = Matrix::Zero(leftSteps + 1, rightSteps + 1);
  weights(0, 0) = 1;
  for (int step = 1; step <= std::max(leftSteps, rightSteps); ++step) {
    const double share = step <= std::min(leftSteps, rightSteps) ? alpha / 2 : alpha;
    Matrix next = Matrix::Zero(weights.rows(), weights.cols());
    next(0, 0) = 1 - alpha;
    if (step <= leftSteps) next.bottomRows(leftSteps) += share * weights.topRows(leftSteps);
    if (step <= rightSteps) next.rightCols(rightSteps) += share * weights.leftCols(rightSteps);
    weights = std::move(next);
  }
  return weights;
}

/// For each number i of left steps, the sum over j of c(i, j) links (right^T)^j.
std::vector<Matrix> walkRight(Matrix links, const Matrix& right, const Matrix& weights) {
  std::vector<Matrix> sums(weights.rows(), Matrix::Zero(links.rows(), links.cols()));
  for (Index j = 0; j < weights.cols(); ++j) {
    if (j > 0) links = multiplyTransposed(links, right);
    for (Index i = 0; i < weights.rows(); ++i) {
      if (weights(i, j) != 0) sums[i] += weights(i, j) * links;
    }
  }
  return sums;
}

}  // namespace

Matrix normaliseForWalk(Matrix similarity, WalkNormalisation normalisation) {
  const auto inverse = [](double sum) { return sum > 0 ? 1 / sum : 0; };
  const bool symmetric = normalisation == WalkNormalisation::symmetric;
  Eigen::RowVectorXd scale = Eigen::RowVectorXd::Zero(similarity.cols());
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
    similarity.row(row).array() *= scale.array() * (symmetric ? scale[row] : 1);
  }
  return similarity;
}

Matrix biRandomWalk(const Matrix& left, const Matrix& links, const Matrix& right, const BiWalkOptions& options,
                    bool leaveOneOut) {
  Matrix walk = Matrix::Zero(links.rows(), links.cols());
  const std::vector<int> sources = linkedRows(links);
  if (sources.empty()) return walk;

  const std::vector<Matrix> spread = walkRight(links(sources, all), right, stepWeights(options));
  if (!leaveOneOut) walk(sources, all) = spread[0];
  // The columns of left^i that belong to the sources. To leave a row out is to clear what it draws from itself.
  Matrix reach = left(all, sources);
  for (int i = 1; i <= options.leftSteps; ++i) {
    if (i > 1) reach = multiply(left, reach);
    Matrix drawn = reach;
    for (Index source = 0; leaveOneOut && source < reach.cols(); ++source) drawn(sources[source], source) = 0;
    walk += multiply(drawn, spread[i]);
  }

  const Eigen::VectorXd degrees = links.rowwise().sum();
  const double total = degrees.sum();
  for (Index row = 0; row < walk.rows(); ++row) {
    const double remaining = leaveOneOut ? total - degrees[row] : total;
    if (remaining > 0) walk.row(row) /= remaining;
  }
  return walk;
}

}  // namespace mircause

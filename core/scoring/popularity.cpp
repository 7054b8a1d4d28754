#include "scoring/popularity.hpp"

namespace mircause {

MatrixF popularityScores(const Mask& links) {
  const Eigen::ArrayXf ofRows = links.cast<float>().rowwise().sum().array() + popularityPrior;
  const Eigen::RowVectorXf ofColumns = links.cast<float>().colwise().sum().array() + popularityPrior;
  MatrixF scores(links.rows(), links.cols());
  for (Index row = 0; row < links.rows(); ++row) scores.row(row) = ofRows[row] * ofColumns;
  return scores;
}

}  // namespace mircause

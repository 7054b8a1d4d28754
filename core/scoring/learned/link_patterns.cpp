#include "scoring/learned/link_patterns.hpp"

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

using Row = Eigen::RowVectorXf;

/// Adds row^T row to `products`.
[[gnu::noinline]] void addProducts(const Row& row, MatrixF& products) {
  for (Index column = 0; column < row.size(); ++column) {
    if (row[column] > 0) products.row(column) += row;
  }
}

[[gnu::noinline]] Row predictRow(const Row& row, const MatrixF& inverse, const Row& diagonal) {
  Row solved = Row::Zero(row.size());
  for (Index column = 0; column < row.size(); ++column) {
    if (row[column] > 0) solved += inverse.row(column);
  }
  const float leverage = row.dot(solved);
  return row.array() - solved.array() / ((1 - leverage) * diagonal.array() + solved.array().square());
}

}  // namespace

MatrixF linkPatterns(const Mask& links, double penalty) {
  if (links.cols() > links.rows()) return linkPatterns(links.transpose(), penalty).transpose();
  MatrixF system = static_cast<float>(penalty) * MatrixF::Identity(links.cols(), links.cols());
  for (const auto row : links.rowwise()) addProducts(row.cast<float>(), system);
  const MatrixF inverse = invertPositive(std::move(system));
  const Row diagonal = inverse.diagonal();
  MatrixF predictions(links.rows(), links.cols());
  for (Index row = 0; row < links.rows(); ++row) {
    predictions.row(row) = predictRow(links.row(row).cast<float>(), inverse, diagonal);
  }
  return predictions;
}

}  // namespace mircause

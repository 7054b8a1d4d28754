#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// The three-layer drug - miRNA - disease network of miRDDCR (Chen and Zhang 2017). Every value is finite and at
/// least 0.
struct DrugNetwork {
  MatrixF drugSimilarity;
  MatrixF mirnaSimilarity;
  MatrixF diseaseSimilarity;
  /// Drug x miRNA, zeros and ones.
  Matrix drugMirna;
  /// miRNA x disease: 1 for a link, and from 0 to 1 for a predicted one.
  Matrix mirnaDisease;
};

/// For methods that need sets: the pairs of a layer that weigh at least one half.
inline Mask linksOf(const Matrix& layer) { return (layer.array() >= 0.5).cast<std::uint8_t>(); }

/// The weighted mean of `components`, for each pair over those that have data (are not NaN) for it. A pair with none
/// gets 0, or 1 on the diagonal.
MatrixF integrateSimilarities(Index size, const std::vector<const Matrix*>& components,
                              const std::vector<double>& weights);

/// The rows that hold anything but zeros, in order.
template <class Scalar>
std::vector<int> linkedRows(const Dense<Scalar>& layer) {
  std::vector<int> rows;
  for (int row = 0; row < layer.rows(); ++row) {
    if ((layer.row(row).array() != 0).any()) rows.push_back(row);
  }
  return rows;
}

/// The positions of the `count` largest of `values`, largest first and ties by position.
std::vector<int> largest(const Eigen::Ref<const Eigen::RowVectorXd>& values, Index count);

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// The three-layer drug - miRNA - disease network of miRDDCR (Chen and Zhang 2017). Every value is finite and at
/// least 0.
struct DrugNetwork {
  Matrix drugSimilarity;
  Matrix mirnaSimilarity;
  Matrix diseaseSimilarity;
  /// Drug x miRNA, zeros and ones.
  Matrix drugMirna;
  /// miRNA x disease: 1 for a link, and from 0 to 1 for a predicted one.
  Matrix mirnaDisease;
};

/// Where weights must become a set of links, this is the least weight that counts as one.
inline constexpr double leastLinkWeight = 0.5;

/// The weighted mean of `components`, for each pair over those that have data (are not NaN) for it. A pair with none
/// gets 0, or 1 on the diagonal.
Matrix integrateSimilarities(Index size, const std::vector<const Matrix*>& components,
                             const std::vector<double>& weights);

/// The figures of the paper's Tables 1 and 2, for one bipartite layer.
struct LayerStatistics {
  int rows = 0;
  int columns = 0;
  int links = 0;
  /// The rows and the columns that have a link.
  int linkedRows = 0;
  int linkedColumns = 0;
  double meanRowDegree = 0;
  double meanColumnDegree = 0;
  /// The share of pairs that are linked, which the paper calls sparsity.
  double sparsity = 0;
};

LayerStatistics layerStatistics(const Matrix& layer);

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

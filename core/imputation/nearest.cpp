#include "imputation/nearest.hpp"

#include <algorithm>

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

/// Nodes whose distances are held at once.
constexpr Index blockSize = 256;

/// Marks the `wanted` of `nodes` that have the lowest `ranks`.
[[gnu::noinline]] void markLowest(const Eigen::RowVectorXf& ranks, const std::vector<int>& nodes, int wanted,
                                  std::uint8_t* marks) {
  std::vector<float> sorted(ranks.begin(), ranks.end());
  std::ranges::nth_element(sorted, sorted.begin() + wanted - 1);
  const float radius = sorted[wanted - 1];
  for (Index other = 0; other < ranks.size(); ++other) wanted -= marks[nodes[other]] = ranks[other] < radius;
  for (Index other = 0; wanted > 0; ++other) {
    if (ranks[other] != radius) continue;
    marks[nodes[other]] = 1;
    --wanted;
  }
}

}  // namespace

Mask nearestNodes(const Graph& graph, const MatrixF& embedding, int firstNode) {
  Mask nearest = Mask::Zero(graph.size() - firstNode, graph.size());
  const std::vector<int> nodes = graph.connectedNodes();
  if (nodes.empty()) return nearest;

  // The vectors of a dense network have most of their length in common. Left in, it would cost the distances digits.
  MatrixF points = embedding(nodes, Eigen::placeholders::all);
  points.rowwise() -= points.colwise().mean().eval();
  const Eigen::RowVectorXf halfSquares = points.rowwise().squaredNorm().transpose() / 2;

  for (Index first = std::ranges::lower_bound(nodes, firstNode) - nodes.begin(); first < points.rows();
       first += blockSize) {
    const MatrixF block = points.middleRows(first, std::min(blockSize, points.rows() - first));
    const MatrixF products = multiplyTransposed(block, points);
    for (Index row = 0; row < block.rows(); ++row) {
      // |a - b|^2 / 2, less the |a|^2 / 2 that is the same for every b.
      Eigen::RowVectorXf ranks = halfSquares - products.row(row);
      ranks[first + row] = std::numeric_limits<float>::infinity();
      const int node = nodes[first + row];
      markLowest(ranks, nodes, graph.degree(node), nearest.row(node - firstNode).data());
    }
  }
  return nearest;
}

}  // namespace mircause

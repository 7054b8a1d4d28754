#include "imputation/nearest.hpp"

#include <algorithm>
#include <cmath>

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

/// Nodes whose distances are held at once.
constexpr Index blockSize = 256;

int countBelow(std::span<const float> ranks, float bound) {
  int count = 0;
  for (const float rank : ranks) count += rank < bound ? 1 : 0;
  return count;
}

/// Marks the `wanted` of `nodes` that have the lowest `ranks`, all of which lie in [low, high).
/// Halving the range takes a dozen or two passes, but SIMD ones without branches, which beats std::nth_element.
[[gnu::noinline]] void markLowest(std::span<const float> ranks, float low, float high, int wanted,
                                  const std::vector<int>& nodes, std::uint8_t* marks) {
  int below = 0;
  while (below < wanted) {
    const float middle = low + (high - low) / 2;
    if (middle <= low || middle >= high) break;
    if (const int count = countBelow(ranks, middle); count <= wanted) {
      low = middle;
      below = count;
    } else {
      high = middle;
    }
  }
  for (std::size_t other = 0; other < ranks.size(); ++other) marks[nodes[other]] = ranks[other] < low;
  // Only equal ranks can be left between the bounds.
  for (std::size_t other = 0; below < wanted; ++other) {
    if (ranks[other] < low || ranks[other] >= high) continue;
    marks[nodes[other]] = 1;
    ++below;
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
      const float beyond = std::nextafter(ranks.maxCoeff(), INFINITY);
      ranks[first + row] = beyond;
      const int node = nodes[first + row];
      markLowest(std::span(ranks.data(), ranks.size()), ranks.minCoeff(), beyond, graph.degree(node), nodes,
                 nearest.row(node - firstNode).data());
    }
  }
  return nearest;
}

}  // namespace mircause

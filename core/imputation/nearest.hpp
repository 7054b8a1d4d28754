#pragma once

#include "imputation/graph.hpp"

namespace mircause {

/// For each node from `firstNode` on (rows), as many of its nearest other nodes (columns) as it has neighbours in
/// `graph`, by Euclidean distance between the rows of `embedding`. Isolated nodes are never chosen, and of equally near
/// nodes the first is. O(rows x nodes x dimensions).
Mask nearestNodes(const Graph& graph, const MatrixF& embedding, int firstNode = 0);

}  // namespace mircause

#pragma once

#include <span>

#include "base/matrix.hpp"

namespace mircause {

/// An undirected graph without self-loops, which lists a node's neighbours and tests for an edge in O(1).
class Graph {
 public:
  /// Two nodes are joined if the square `network` has an edge between them in either direction.
  explicit Graph(const Mask& network);

  /// The rows of `links`, then its columns, as nodes.
  static Graph bipartite(const Mask& links);

  [[nodiscard]] int size() const { return static_cast<int>(neighbours_.size()); }
  /// In ascending order.
  [[nodiscard]] std::span<const int> neighbours(int node) const { return neighbours_[node]; }
  [[nodiscard]] int degree(int node) const { return static_cast<int>(neighbours_[node].size()); }
  [[nodiscard]] bool joined(int a, int b) const { return (edges_(a, b / 8) >> (b % 8) & 1) != 0; }
  /// The nodes that have a neighbour, in ascending order.
  [[nodiscard]] std::vector<int> connectedNodes() const;

 private:
  explicit Graph(Index size);
  void joinRow(int node, std::span<const std::uint8_t> row, int firstOther);
  void listNeighbours(int node);

  /// One bit per pair.
  Dense<std::uint8_t> edges_;
  std::vector<std::vector<int>> neighbours_;
};

}  // namespace mircause

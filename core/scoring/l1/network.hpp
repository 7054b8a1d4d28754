#pragma once

#include <algorithm>
#include <vector>

#include "base/matrix.hpp"

/// The parts of scoring/l1_graph.hpp. They all work on the objective divided by 2u, in which one node may stand for
/// several fused rows:
///
///     sum over edges of weight * |q_from - q_to|  +  sum over nodes of mass * |q - mean label|^2 / 2
namespace mircause::l1 {

/// Undirected, with from < to and a positive weight.
struct Edge {
  int from, to;
  double weight;
};

struct Network {
  /// For each node, the number of rows it stands for.
  std::vector<double> masses;
  std::vector<Edge> edges;

  [[nodiscard]] int size() const { return static_cast<int>(masses.size()); }
};

/// Nodes sorted into groups, which are numbered in the order of their first nodes.
struct Partition {
  std::vector<int> groupOf;
  int count = 0;

  [[nodiscard]] int size() const { return static_cast<int>(groupOf.size()); }
};

Partition singletons(int size);

/// Nodes with equal keys share a group. Keys are small and not negative.
Partition groupByKey(std::vector<int> keys);

/// The groups of the original nodes when the groups of `first` are grouped again by `second`.
Partition compose(Partition first, const Partition& second);

/// Union-find.
class Unions {
 public:
  explicit Unions(int size) : parents_(singletons(size).groupOf) {}
  void join(const Edge& edge) {
    const int from = root(edge.from);
    const int to = root(edge.to);
    parents_[std::max(from, to)] = std::min(from, to);
  }
  Partition partition();

 private:
  int root(int node) {
    while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
    return node;
  }

  std::vector<int> parents_;
};

/// For each node, the sum of `values` over its edges.
std::vector<double> sumAtNodes(const Network& network, const std::vector<double>& values);

/// For each node, the weight of its edges.
std::vector<double> degrees(const Network& network);

struct Contraction {
  /// One node for each group, with the masses and weights summed.
  Network network;
  /// For each old edge, the new edge that it is part of, or -1 if it lies inside a group.
  std::vector<int> edgeOf;
};

Contraction contract(const Network& network, const Partition& groups);

/// One row for each group: the sum of its nodes' rows.
Matrix sumRows(const Matrix& rows, const Partition& groups);

/// One group with the edges inside it. Its node i is `nodes[i]` of the whole.
struct Subnetwork {
  std::vector<int> nodes;
  Network network;
};

std::vector<Subnetwork> separate(const Network& network, const Partition& groups);

}  // namespace mircause::l1

#include "scoring/l1/network.hpp"

#include <numeric>

namespace mircause::l1 {

Partition singletons(int size) {
  Partition partition{std::vector<int>(size), size};
  std::iota(partition.groupOf.begin(), partition.groupOf.end(), 0);
  return partition;
}

Partition groupByKey(std::vector<int> keys) {
  std::vector<int> groupOfKey(keys.empty() ? 0 : std::ranges::max(keys) + 1, -1);
  int count = 0;
  for (int& key : keys) {
    if (groupOfKey[key] < 0) groupOfKey[key] = count++;
    key = groupOfKey[key];
  }
  return {std::move(keys), count};
}

Partition compose(Partition first, const Partition& second) {
  for (int& group : first.groupOf) group = second.groupOf[group];
  first.count = second.count;
  return first;
}

Partition Unions::partition() {
  // A parent comes before its children, so one pass leads every node to its root.
  for (int& parent : parents_) parent = parents_[parent];
  return groupByKey(parents_);
}

std::vector<double> sumAtNodes(const Network& network, const std::vector<double>& values) {
  std::vector<double> sums(network.size());
  for (std::size_t e = 0; e < values.size(); ++e) {
    sums[network.edges[e].from] += values[e];
    sums[network.edges[e].to] += values[e];
  }
  return sums;
}

std::vector<double> degrees(const Network& network) {
  std::vector<double> weights(network.edges.size());
  std::ranges::transform(network.edges, weights.begin(), &Edge::weight);
  return sumAtNodes(network, weights);
}

Contraction contract(const Network& network, const Partition& groups) {
  Contraction result{{std::vector<double>(groups.count), {}}, std::vector<int>(network.edges.size(), -1)};
  for (int node = 0; node < network.size(); ++node) result.network.masses[groups.groupOf[node]] += network.masses[node];

  std::vector<Edge>& edges = result.network.edges;
  Dense<int> edgeBetween = Dense<int>::Constant(groups.count, groups.count, -1);
  for (std::size_t e = 0; e < network.edges.size(); ++e) {
    const Edge& edge = network.edges[e];
    const auto [from, to] = std::minmax(groups.groupOf[edge.from], groups.groupOf[edge.to]);
    if (from == to) continue;
    int& joined = edgeBetween(from, to);
    if (joined < 0) {
      joined = static_cast<int>(edges.size());
      edges.push_back({from, to, 0});
    }
    edges[joined].weight += edge.weight;
    result.edgeOf[e] = joined;
  }
  return result;
}

Matrix sumRows(const Matrix& rows, const Partition& groups) {
  Matrix sums = Matrix::Zero(groups.count, rows.cols());
  for (int node = 0; node < groups.size(); ++node) sums.row(groups.groupOf[node]) += rows.row(node);
  return sums;
}

std::vector<Subnetwork> separate(const Network& network, const Partition& groups) {
  std::vector<Subnetwork> parts(groups.count);
  std::vector<int> place(network.size());
  for (int node = 0; node < network.size(); ++node) {
    Subnetwork& part = parts[groups.groupOf[node]];
    place[node] = part.network.size();
    part.nodes.push_back(node);
    part.network.masses.push_back(network.masses[node]);
  }
  for (const auto& [from, to, weight] : network.edges) {
    const int group = groups.groupOf[from];
    if (group == groups.groupOf[to]) parts[group].network.edges.push_back({place[from], place[to], weight});
  }
  return parts;
}

}  // namespace mircause::l1

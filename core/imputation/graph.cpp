#include "imputation/graph.hpp"

#include <bit>

namespace mircause {

Graph::Graph(Index size) : edges_(Dense<std::uint8_t>::Zero(size, (size + 7) / 8)), neighbours_(size) {}

Graph::Graph(const Mask& network) : Graph(network.rows()) {
  for (int node = 0; node < size(); ++node) joinRow(node, std::span(network.row(node).data(), network.cols()), 0);
  for (int node = 0; node < size(); ++node) listNeighbours(node);
}

Graph Graph::bipartite(const Mask& links) {
  const auto rows = static_cast<int>(links.rows());
  Graph graph(links.rows() + links.cols());
  for (int row = 0; row < rows; ++row) graph.joinRow(row, std::span(links.row(row).data(), links.cols()), rows);
  for (int node = 0; node < graph.size(); ++node) graph.listNeighbours(node);
  return graph;
}

[[gnu::noinline]] void Graph::joinRow(int node, std::span<const std::uint8_t> row, int firstOther) {
  for (int other = firstOther; const std::uint8_t edge : row) {
    if (edge && other != node) {
      edges_(node, other / 8) |= 1 << (other % 8);
      edges_(other, node / 8) |= 1 << (node % 8);
    }
    ++other;
  }
}

[[gnu::noinline]] void Graph::listNeighbours(int node) {
  for (int byte = 0; byte < edges_.cols(); ++byte) {
    for (unsigned bits = edges_(node, byte); bits != 0; bits &= bits - 1) {
      neighbours_[node].push_back(8 * byte + std::countr_zero(bits));
    }
  }
}

std::vector<int> Graph::connectedNodes() const {
  std::vector<int> nodes;
  for (int node = 0; node < size(); ++node) {
    if (degree(node) > 0) nodes.push_back(node);
  }
  return nodes;
}

}  // namespace mircause

#include "imputation/walks.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <map>

using namespace mircause;

namespace {

/// A triangle 0-1-2, a square 1-3-4-2, a leaf 5 on node 1, and the isolated node 6. Each edge is given one way only.
Graph house() {
  Mask network = Mask::Identity(7, 7);
  for (const auto& [a, b] : {std::pair{0, 1}, {0, 2}, {1, 2}, {1, 3}, {3, 4}, {4, 2}, {5, 1}}) network(a, b) = 1;
  return Graph(network);
}

}  // namespace

TEST_CASE("a graph is undirected and has no self-loops") {
  const Graph graph = house();
  CHECK(std::ranges::equal(graph.neighbours(1), std::vector{0, 2, 3, 5}));
  CHECK(graph.connectedNodes() == std::vector{0, 1, 2, 3, 4, 5});

  const Graph bipartite = Graph::bipartite(Mask{{1, 0, 1}, {0, 0, 1}});
  CHECK(std::ranges::equal(bipartite.neighbours(0), std::vector{2, 4}));
  CHECK(std::ranges::equal(bipartite.neighbours(4), std::vector{0, 1}));
}

TEST_CASE("a step weighs going back, staying near and moving away") {
  CHECK(stepProbabilities(house(), 0, 1, {}) == std::vector{4 / 5.5, 1 / 5.5, 0.25 / 5.5, 0.25 / 5.5});
  CHECK(stepProbabilities(house(), noPreviousNode, 1, {}) == std::vector(4, 0.25));
  CHECK(stepProbabilities(house(), noPreviousNode, 6, {}).empty());
}

TEST_CASE("walks take each step with its probability, whatever p and q are") {
  const Graph graph = house();
  for (const auto& [p, q] :
       {std::pair{0.25, 4.0}, {4.0, 0.25}, {300.0, 100.0}, {1e300, 1e300}, {1e-320, 1e-320}, {1.0, 1e-9}}) {
    CAPTURE(p, q);
    const Node2vecOptions options{.walksPerNode = 600, .walkLength = 6, .p = p, .q = q};
    Random random(2);
    const Dense<int> walks = randomWalks(graph, options, random);
    for (int node = 0; node < 6; ++node) CHECK((walks.col(0).array() == node).count() == 600);

    std::map<std::pair<int, int>, std::array<int, 7>> taken;
    for (const auto& walk : walks.rowwise()) {
      for (int at = 1; at < 6; ++at) ++taken[{at > 1 ? walk[at - 2] : noPreviousNode, walk[at - 1]}][walk[at]];
    }
    for (const auto& [from, counts] : taken) {
      const double total = Eigen::Map<const Eigen::VectorXi>(counts.data(), 7).sum();
      const std::vector<double> chances = stepProbabilities(graph, from.first, from.second, options);
      double alongEdges = 0;
      for (std::size_t next = 0; next < chances.size(); ++next) {
        const int count = counts[graph.neighbours(from.second)[next]];
        CHECK(std::abs(count - total * chances[next]) <=
              1 + 4 * std::sqrt(total * chances[next] * (1 - chances[next])));
        alongEdges += count;
      }
      CHECK(alongEdges == total);
    }
  }
}

#include "imputation/impute.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/error.hpp"
#include "imputation/nearest.hpp"
#include "networks.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

Mask nearestBySorting(const Graph& graph, const MatrixF& embedding) {
  Mask nearest = Mask::Zero(graph.size(), graph.size());
  const std::vector<int> nodes = graph.connectedNodes();
  for (const int node : nodes) {
    const Eigen::VectorXf distances = (embedding.rowwise() - embedding.row(node)).rowwise().squaredNorm();
    std::vector<int> others = nodes;
    std::erase(others, node);
    std::ranges::stable_sort(others, {}, [cells = distances.data()](int other) { return cells[other]; });
    for (int rank = 0; rank < graph.degree(node); ++rank) nearest(node, others[rank]) = 1;
  }
  return nearest;
}

/// The share of `edges` whose row and column are equal modulo `groups`.
double shareWithinGroups(const Mask& edges, int groups) {
  double within = 0;
  for (int row = 0; row < edges.rows(); ++row) {
    for (int column = row % groups; column < edges.cols(); column += groups) within += edges(row, column);
  }
  return within / static_cast<double>(edges.count());
}

bool contains(const Mask& all, const Mask& some) { return (all.array() >= some.array()).all(); }

}  // namespace

TEST_CASE("each node takes as many nearest nodes as it has neighbours") {
  Random random(5);
  const Graph graph(groupedNetwork(random, 280, 1, 0.012, 0));
  REQUIRE(graph.connectedNodes().size() < 280);
  const MatrixF embedding = (randomMatrix(random, 280, 3).array() + 100).cast<float>();
  const Mask expected = nearestBySorting(graph, embedding);
  CHECK((nearestNodes(graph, embedding) == expected));
  CHECK((nearestNodes(graph, embedding, 200) == expected.bottomRows(80)));
}

TEST_CASE("of equally near nodes the first are taken") {
  Random random(6);
  for (const double density : {0.5, 1.0}) {
    const Graph graph(groupedNetwork(random, 16, 1, density, 0));
    // The mean of sixteen whole numbers is exact, so equal distances stay equal.
    REQUIRE(graph.connectedNodes().size() == 16);
    for (const MatrixF& embedding :
         {MatrixF(MatrixF::Ones(16, 2)), MatrixF(randomMask(random, 16, 2, 0.5).cast<float>())}) {
      CHECK((nearestNodes(graph, embedding) == nearestBySorting(graph, embedding)));
    }
  }
}

TEST_CASE("imputation adds edges within planted groups, and none to an isolated node") {
  Random random(7);
  Mask network = groupedNetwork(random, 90, 3, 0.3, 0.01);
  network.row(0).setZero();
  network.col(0).setZero();
  const Node2vecOptions options{.dimensions = 16, .subsampling = 0};
  const Mask imputed = imputeNetwork(network, options, 1);
  CHECK(contains(imputed, network));
  CHECK(imputed.count() > network.count() + 100);
  CHECK(shareWithinGroups(imputed - network, 3) > 0.8);
  CHECK(imputed.row(0).count() + imputed.col(0).count() + imputed.diagonal().count() == 0);
  CHECK((imputed == imputeNetwork(network, options, 1)));
  CHECK((imputed != imputeNetwork(network, options, 2)));
}

TEST_CASE("a disease gains miRNAs of its own group, no more than it has") {
  Random random(8);
  const Mask links = groupedNetwork(random, 120, 3, 0.3, 0.005).topRightCorner(75, 45);
  const Mask imputed = imputeLinks(links, {.dimensions = 16, .subsampling = 0}, 1);
  REQUIRE(contains(imputed, links));
  const Mask added = imputed - links;
  CHECK(added.count() > 20);
  CHECK(shareWithinGroups(added, 3) > 0.9);
  CHECK((added.colwise().count().array() <= links.colwise().count().array()).all());
}

TEST_CASE("networks with nothing to add come back as they are") {
  for (const Mask& network : {Mask(0, 0), Mask(Mask::Zero(1, 1)), Mask(Mask::Zero(4, 4)), Mask{{0, 1}, {1, 0}}}) {
    CHECK((imputeNetwork(network, {}, 1) == network));
  }
  for (const Mask& links : {Mask(0, 3), Mask(Mask::Zero(3, 2)), Mask{{1}}, Mask{{1}, {1}, {0}}}) {
    CHECK((imputeLinks(links, {}, 1) == links));
  }
}

TEST_CASE("every option works at its extremes") {
  Random random(9);
  for (const int nodes : {3, 14}) {
    const Mask network = groupedNetwork(random, nodes, 2, 1, 0.2);
    for (const Node2vecOptions& options : std::vector<Node2vecOptions>{
             {.walksPerNode = 1, .walkLength = 2, .dimensions = 1, .window = 1, .negatives = 1, .epochs = 1},
             {.walksPerNode = 1, .walkLength = 41, .dimensions = 3, .window = 2'000'000'000, .subsampling = 0},
             {.p = 1e300, .q = 1e300, .dimensions = 130, .negatives = 0},
             {.dimensions = 4, .negatives = 23, .negativeExponent = 0, .subsampling = 1},
             {.dimensions = 4, .negativeExponent = -1, .subsampling = 1e-12},
             {.dimensions = 8, .subsampling = 0, .learningRate = 1, .finalLearningRate = 1},
         }) {
      CAPTURE(nodes, options.dimensions);
      const Mask imputed = imputeNetwork(network, options, 1);
      CHECK(contains(imputed, network));
      CHECK(imputed.count() <= 2 * network.count());
    }
  }
}

TEST_CASE("options that cannot work are refused") {
  const Mask network = Mask::Ones(5, 5);
  CHECK_THROWS_AS(imputeNetwork(network, {.p = 0}, 1), Error);
  CHECK_THROWS_AS(imputeNetwork(network, {.dimensions = 0}, 1), Error);
  CHECK_THROWS_AS(imputeNetwork(network, {.walksPerNode = 100'000, .walkLength = 100'000}, 1), Error);
  CHECK_THROWS_AS(imputeNetwork(network, {.subsampling = 0, .learningRate = 1e300}, 1), Error);
}

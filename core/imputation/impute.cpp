#include "imputation/impute.hpp"

#include "base/error.hpp"
#include "imputation/nearest.hpp"
#include "imputation/skip_gram.hpp"
#include "imputation/walks.hpp"

namespace mircause {
namespace {

/// The most nodes in all walks together, and the most numbers in an embedding: 400 MB each.
constexpr double largestTable = 1e8;

/// No trained vector comes near this, and below it squared distances are finite.
constexpr float largestCoordinate = 1e12F;

void checkOptions(const Graph& graph, const Node2vecOptions& options) {
  if (std::min({options.walksPerNode, options.walkLength, options.dimensions, options.window, options.epochs}) < 1 ||
      !(options.p > 0 && options.q > 0)) {
    throw Error(ErrorCode::option,
                "node2vec needs positive values for its walks, walk length, p, q, dimensions, window and epochs.");
  }
  const double perNode = std::max<double>(1.0 * options.walksPerNode * options.walkLength, options.dimensions);
  if (perNode * graph.size() > largestTable) {
    throw Error(ErrorCode::limit,
                "node2vec on " + std::to_string(graph.size()) +
                    " nodes would not fit in memory: use fewer or shorter walks, or fewer dimensions.");
  }
}

}  // namespace

MatrixF embedGraph(const Graph& graph, const Node2vecOptions& options, Seed seed) {
  checkOptions(graph, options);
  Random random(seed, "node2vec");
  MatrixF embedding = trainSkipGram(randomWalks(graph, options, random), graph.size(), options, random);
  if (!(embedding.array().abs() < largestCoordinate).all()) {
    throw Error(ErrorCode::option, "node2vec's training diverged: lower its learning rate.");
  }
  return embedding;
}

Mask imputeNetwork(const Mask& network, const Node2vecOptions& options, Seed seed) {
  const Graph graph(network);
  Mask imputed = nearestNodes(graph, embedGraph(graph, options, seed)).cwiseMax(network);
  imputed.diagonal().setZero();
  return imputed;
}

Mask imputeLinks(const Mask& links, const Node2vecOptions& options, Seed seed) {
  const Graph graph = Graph::bipartite(links);
  const Mask chosen = nearestNodes(graph, embedGraph(graph, options, seed), static_cast<int>(links.rows()));
  return links.cwiseMax(chosen.leftCols(links.rows()).transpose());
}

}  // namespace mircause

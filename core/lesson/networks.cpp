#include "lesson/networks.hpp"

#include <cmath>
#include <set>

#include "base/error.hpp"
#include "imputation/impute.hpp"
#include "imputation/network.hpp"
#include "imputation/walks.hpp"

namespace mircause {
namespace {

constexpr int longestPath = 100;
constexpr int mostWalksPerNode = 100;
constexpr int comparedRuns = 10;

void requireWalk(const Graph& graph, const std::vector<int>& path) {
  const Names& names = lessonWorld().mirnas;
  requireWithin("path.length", static_cast<double>(path.size()), 1, longestPath);
  for (std::size_t at = 0; at < path.size(); ++at) {
    requireAmong("path", path[at], names);
    if (at == 0 || graph.joined(path[at - 1], path[at])) continue;
    throw Error(ErrorCode::option,
                "A walk cannot step from " + names[path[at - 1]] + " to " + names[path[at]] + ": no edge joins them.");
  }
}

LessonMove moveTo(const Graph& graph, int previous, int next) {
  if (previous == noPreviousNode) return LessonMove::first;
  if (next == previous) return LessonMove::back;
  return graph.joined(previous, next) ? LessonMove::near : LessonMove::away;
}

double meanReach(const Graph& graph, const Node2vecOptions& options) {
  Random random(1, "reach");
  const Dense<int> walks = randomWalks(graph, options, random);
  double sum = 0;
  for (const auto& walk : walks.rowwise()) sum += static_cast<double>(std::set<int>(walk.begin(), walk.end()).size());
  return sum / static_cast<double>(walks.rows());
}

Matrix distancesBetween(const Graph& graph, const MatrixF& vectors) {
  Matrix distances = Matrix::Constant(graph.size(), graph.size(), NAN);
  const std::vector<int> nodes = graph.connectedNodes();
  for (const int a : nodes) {
    for (const int b : nodes) distances(a, b) = (vectors.row(a) - vectors.row(b)).norm();
  }
  return distances;
}

}  // namespace

LessonNetwork lessonNetwork(const LessonThreshold& request) {
  requireWithin("threshold", request.threshold, 0, 1);
  LessonNetwork network{lessonSimilarity()};
  network.edges = thresholdNetwork(network.similarity, request.threshold);
  network.density = density(network.edges);
  return network;
}

LessonChoices lessonWalk(const LessonWalk& request) {
  const Graph graph(lessonNetwork({}).edges);
  requireWalk(graph, request.path);
  requireWithin("p", request.p, 0.01, 100);
  requireWithin("q", request.q, 0.01, 100);

  const Node2vecOptions options{.walksPerNode = mostWalksPerNode, .p = request.p, .q = request.q};
  const int current = request.path.back();
  const int previous = request.path.size() > 1 ? request.path[request.path.size() - 2] : noPreviousNode;
  const std::vector<double> chances = stepProbabilities(graph, previous, current, options);

  LessonChoices result{.reach = meanReach(graph, options), .walkLength = options.walkLength};
  double dart = Random(request.seed, "step").uniform();
  for (const int next : graph.neighbours(current)) {
    const double chance = chances[result.choices.size()];
    result.choices.push_back({next, moveTo(graph, previous, next), chance});
    if (dart >= 0) result.drawn = next;
    dart -= chance;
  }
  return result;
}

LessonImputed lessonImputation(const LessonImputation& request) {
  requireWithin("walksPerNode", request.walksPerNode, 1, mostWalksPerNode);
  const Mask edges = lessonNetwork({}).edges;
  const Graph graph(edges);
  const Node2vecOptions options{.walksPerNode = request.walksPerNode, .subsampling = 0};
  const auto addedBy = [&](Seed seed) -> Mask { return imputeNetwork(edges, options, seed) - edges; };

  LessonImputed result{.added = addedBy(request.seed),
                       .distances = distancesBetween(graph, embedGraph(graph, options, request.seed)),
                       .votes = Dense<int>::Zero(graph.size(), graph.size()),
                       .runs = comparedRuns};
  for (Seed seed = 1; seed <= comparedRuns; ++seed) {
    const Mask added = addedBy(seed);
    result.votes += added.cwiseMax(added.transpose()).cast<int>();
  }
  return result;
}

}  // namespace mircause

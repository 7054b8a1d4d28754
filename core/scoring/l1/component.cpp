#include "scoring/l1/component.hpp"

#include <cmath>

#include "scoring/l1/descent.hpp"
#include "scoring/l1/routing.hpp"

// The constants of this file decide how much work is done, never what is accepted as the answer.
namespace mircause::l1 {
namespace {

/// A node starts in a core if its edges to other such nodes weigh this many times the norm of its label.
constexpr double coreStrength = 2.5;
/// About the distance between the scores of neighbours.
constexpr double firstLength = 0.3;
constexpr double firstFusingLength = 1e-5;
constexpr double lastFusingLength = 1e-8;
/// Where nodes that were cut apart start again.
constexpr double partedLength = 1e-2;
/// Circuits for each proof. A group gets more in each round; a core that fails is cheaper to cut than to try again.
constexpr int groupAttempts = 20;
constexpr int coreAttempts = 2;

Partition guessCores(const Network& network, const Matrix& labels) {
  const Eigen::VectorXd needs = coreStrength * labels.rowwise().norm();
  std::vector<double> support = degrees(network);
  std::vector<char> held(network.size(), true);
  // Nodes that drop out weaken their neighbours. A few passes find nearly all that follow them.
  for (int pass = 0; pass < 3; ++pass) {
    for (int node = 0; node < network.size(); ++node) held[node] = support[node] >= needs[node];
    std::ranges::fill(support, 0);
    for (const auto& [from, to, weight] : network.edges) {
      if (held[to]) support[from] += weight;
      if (held[from]) support[to] += weight;
    }
  }
  Unions cores(network.size());
  for (const Edge& edge : network.edges) {
    if (held[edge.from] && held[edge.to]) cores.join(edge);
  }
  return cores.partition();
}

/// Lengths for the edges between `pieces` of the groups at which an earlier descent ended.
std::vector<Length> resumedLengths(const Network& joined, const Partition& pieces, const Partition& groups,
                                   const Matrix& squaredDistances) {
  std::vector<int> groupOfPiece(pieces.count);
  for (int node = 0; node < pieces.size(); ++node) groupOfPiece[pieces.groupOf[node]] = groups.groupOf[node];
  std::vector<Length> lengths(joined.edges.size());
  std::ranges::transform(joined.edges, lengths.begin(), [&](const Edge& edge) {
    const int from = groupOfPiece[edge.from];
    const int to = groupOfPiece[edge.to];
    return Length{from == to ? partedLength : std::sqrt(squaredDistances(from, to))};
  });
  return lengths;
}

}  // namespace

ComponentOptimum solveComponent(const Network& network, const Matrix& labels, double gapPerNode, int maxIterations) {
  const double allowed = gapPerNode * network.size();
  Partition cores = guessCores(network, labels);
  Partition pieces = cores;
  ComponentOptimum result;
  Descent descent;
  std::vector<int> refutedGroups;
  DescentOptions options{allowed / 2, firstFusingLength, maxIterations};
  for (int round = 1;; ++round) {
    Network joined = contract(network, pieces).network;
    std::vector<Length> lengths = round == 1 ? std::vector<Length>(joined.edges.size(), Length{firstLength})
                                             : resumedLengths(joined, pieces, result.groups, descent.squaredDistances);
    descent = descend(std::move(joined), sumRows(labels, pieces), std::move(lengths), options);
    result.groups = compose(pieces, descent.groups);
    result.iterations += descent.iterations;
    options.maxIterations -= descent.iterations;
    const bool lastRound = options.maxIterations <= 0;

    // The three levels leave imbalances that are orthogonal to each other, so their gaps add up.
    Matrix supplies = labels;
    subtractOutflow(supplies, network, result.groups, descent.flows);
    Routing between =
        routeWithin(network, supplies, result.groups, cores, {gapPerNode / 4, groupAttempts * std::min(round, 10)});
    result.gap = descent.gap + between.gap;
    pieces = std::move(between.pieces);
    if (result.gap > allowed && !lastRound) {
      // The pieces of the last cut only came together again, so the fault lies inside one of them.
      if (result.groups.groupOf == refutedGroups) pieces = cores;
      refutedGroups = result.groups.groupOf;
      options.fusingLength = std::max(options.fusingLength / 10, lastFusingLength);
      // An edge that needs all its weight leaves no room for the error of the descent.
      options.gap = std::max(options.gap / 4, allowed / 500);
      continue;
    }
    Routing inside = routeWithin(network, supplies, cores, singletons(network.size()), {gapPerNode / 4, coreAttempts});
    result.gap += inside.gap;
    if (result.gap <= allowed || lastRound) break;
    cores = std::move(inside.pieces);
  }
  result.scores = std::move(descent.flows.potentials);
  result.variation = descent.variation;
  return result;
}

}  // namespace mircause::l1

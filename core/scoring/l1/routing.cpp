#include "scoring/l1/routing.hpp"

#include <cmath>

#include "base/linear_algebra.hpp"

namespace mircause::l1 {
namespace {

/// Lengths start near 1 and stay within these bounds.
constexpr double shortestLength = 1e-2;
constexpr double longestLength = 1e5;
/// Every node leaks this share of its conductance, which keeps the circuit solvable whatever the weights.
constexpr double leakage = 1e-13;

/// Electrical flows for one set of lengths.
struct Attempt {
  Matrix potentials;
  std::vector<double> distances;
  /// For each node, a bound on what stays unrouted when overloaded edges carry only their weight.
  std::vector<double> unrouted;
  double gap = 0;
};

/// A node that needs nearly all the weight of its edges must load them evenly, which long edges do.
std::vector<Length> firstLengths(const Network& network, const Matrix& supplies) {
  std::vector<double> reach = degrees(network);
  for (int node = 0; node < network.size(); ++node) {
    const double need = std::min(supplies.row(node).norm() / reach[node], 0.999);
    reach[node] = need / (1 - need) + shortestLength;
  }
  std::vector<Length> lengths(network.edges.size());
  std::ranges::transform(network.edges, lengths.begin(),
                         [&](const Edge& edge) { return Length{reach[edge.from] + reach[edge.to]}; });
  return lengths;
}

/// An edge much heavier than all the supplies together is lengthened: it cannot be overloaded, and would swamp the
/// rest.
void boundLengths(const Network& network, const Matrix& supplies, std::vector<Length>& lengths) {
  const double ample = 1 + std::sqrt(network.size()) * supplies.norm();
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const double shortest = shortestLength * std::max(network.edges[e].weight / ample, 1.0);
    lengths[e].value = std::max(std::min(lengths[e].value, longestLength), shortest);
  }
}

Attempt attempt(const Network& network, const Matrix& supplies, std::vector<Length>& lengths) {
  boundLengths(network, supplies, lengths);
  const std::vector<double> wires = conductances(network, lengths);
  std::vector<double> leaks = sumAtNodes(network, wires);
  const auto ground = std::ranges::max_element(leaks) - leaks.begin();
  for (int node = 0; node < network.size(); ++node) leaks[node] *= node == ground ? 1 : leakage;

  Attempt result{solveCircuit(network, wires, leaks, supplies)};
  result.distances = edgeDistances(network, squaredDistances(result.potentials));
  std::vector<double> overloads(wires.size());
  for (std::size_t e = 0; e < wires.size(); ++e) {
    overloads[e] = std::max(wires[e] * result.distances[e] - network.edges[e].weight, 0.0);
  }
  result.unrouted = sumAtNodes(network, overloads);
  for (int node = 0; node < network.size(); ++node)
    result.unrouted[node] += leaks[node] * result.potentials.row(node).norm();
  result.gap = gapOf(network, result.unrouted);
  return result;
}

/// Lawson's rule for the least greatest load: each length is multiplied by its load. A little is added, so that
/// lengths settle, with every load below 1, if there are such flows.
void rebalance(std::vector<Length>& lengths, const std::vector<double>& distances) {
  for (std::size_t e = 0; e < lengths.size(); ++e) lengths[e].moveTo(distances[e] + shortestLength);
}

/// Parts the ends of every overloaded edge. If other edges still join them, the end with more left over goes alone.
Partition cutOverloaded(const Network& network, const std::vector<Length>& lengths, const Attempt& failed) {
  const auto overloaded = [&](std::size_t e) { return failed.distances[e] > lengths[e].value; };
  const auto connect = [&](const std::vector<bool>& alone) {
    Unions joined(network.size());
    for (std::size_t e = 0; e < lengths.size(); ++e) {
      const Edge& edge = network.edges[e];
      if (!overloaded(e) && !alone[edge.from] && !alone[edge.to]) joined.join(edge);
    }
    return joined.partition();
  };
  std::vector<bool> alone(network.size());
  const Partition pieces = connect(alone);
  const std::vector<double> capacity = degrees(network);
  const auto strain = [&](int node) { return failed.unrouted[node] / capacity[node]; };
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const auto& [from, to, weight] = network.edges[e];
    if (overloaded(e) && pieces.groupOf[from] == pieces.groupOf[to])
      alone[strain(from) > strain(to) ? from : to] = true;
  }
  return connect(alone);
}

Matrix feasibleRates(const Network& network, const std::vector<Length>& lengths, const std::vector<double>& distances) {
  Matrix rates = Matrix::Zero(network.size(), network.size());
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    rates(network.edges[e].from, network.edges[e].to) = 1 / std::max(lengths[e].value, distances[e]);
  }
  return rates;
}

/// routeWithin for a single group, which is the whole of `network`.
Routing routeGroup(const Network& network, Matrix& supplies, const Partition& units, const RoutingOptions& options) {
  const Network joined = contract(network, units).network;
  Matrix totals = sumRows(supplies, units);
  centre(totals, joined);
  const double allowed = options.gapPerMass * network.size();

  std::vector<Length> lengths = firstLengths(joined, totals);
  Attempt last = attempt(joined, totals, lengths);
  for (int tried = 1; tried < options.attempts && last.gap > allowed; ++tried) {
    rebalance(lengths, last.distances);
    last = attempt(joined, totals, lengths);
  }
  if (units.count < network.size()) {
    subtractOutflow(supplies, network, units,
                    {std::move(last.potentials), feasibleRates(joined, lengths, last.distances)});
  }
  if (last.gap > allowed) return {last.gap, compose(units, cutOverloaded(joined, lengths, last))};
  return {last.gap, {std::vector<int>(network.size()), 1}};
}

}  // namespace

void subtractOutflow(Matrix& supplies, const Network& network, const Partition& groups, const Flows& flows) {
  std::vector<int> sizes(groups.count);
  for (const int group : groups.groupOf) ++sizes[group];
  std::vector<int> fused;
  std::vector<int> place(network.size(), -1);
  for (int node = 0; node < network.size(); ++node) {
    if (sizes[groups.groupOf[node]] == 1) continue;
    place[node] = static_cast<int>(fused.size());
    fused.push_back(node);
  }

  Matrix shares = Matrix::Zero(std::ssize(fused), groups.count);
  const auto add = [&](int node, int own, int other, double conductance) {
    if (place[node] < 0) return;
    shares(place[node], own) += conductance;
    shares(place[node], other) -= conductance;
  };
  for (const auto& [from, to, weight] : network.edges) {
    const int a = groups.groupOf[from];
    const int b = groups.groupOf[to];
    if (a == b) continue;
    const double conductance = weight * flows.rates(std::min(a, b), std::max(a, b));
    add(from, a, b, conductance);
    add(to, b, a, conductance);
  }
  const Matrix outflow = multiply(shares, flows.potentials);
  for (const int node : fused) supplies.row(node) -= outflow.row(place[node]);
}

Routing routeWithin(const Network& network, Matrix& supplies, const Partition& groups, const Partition& units,
                    const RoutingOptions& options) {
  double gap = 0;
  std::vector<int> pieceOf = groups.groupOf;
  int pieces = groups.count;
  for (const auto& [nodes, inside] : separate(network, groups)) {
    std::vector<int> unitOf(nodes.size());
    std::ranges::transform(nodes, unitOf.begin(), [&](int node) { return units.groupOf[node]; });
    const Partition own = groupByKey(std::move(unitOf));
    if (own.count == 1) continue;

    Matrix rows(inside.size(), supplies.cols());
    for (int i = 0; i < inside.size(); ++i) rows.row(i) = supplies.row(nodes[i]);
    const Routing routed = routeGroup(inside, rows, own, options);
    for (int i = 0; i < inside.size(); ++i) {
      supplies.row(nodes[i]) = rows.row(i);
      pieceOf[nodes[i]] = pieces + routed.pieces.groupOf[i];
    }
    pieces += routed.pieces.count;
    gap += routed.gap;
  }
  return {gap, groupByKey(std::move(pieceOf))};
}

}  // namespace mircause::l1

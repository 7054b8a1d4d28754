#include "scoring/l1/descent.hpp"

#include <cmath>
#include <optional>

#include "base/linear_algebra.hpp"
#include "scoring/l1/radial_step.hpp"

namespace mircause::l1 {
namespace {

/// Conductance per unit of mass, at most: beyond it the masses would be lost in round-off.
constexpr double stiffest = 1e10;
constexpr double shortestLength = 1e-12;

/// The solved circuit for one set of lengths.
struct Step {
  std::vector<double> conductances;
  Matrix scores;
  Matrix squares;
  std::vector<double> distances;
  double variation = 0;
  /// Up to a constant.
  double objective = 0;
  double gap = 0;
};

Step takeStep(const Network& network, const Matrix& labels, const std::vector<Length>& lengths) {
  Step step{conductances(network, lengths)};
  step.scores = solveCircuit(network, step.conductances, network.masses, labels);
  step.squares = squaredDistances(step.scores);
  step.distances = edgeDistances(network, step.squares);

  // The currents balance every node. Scaling each to a load of 1 makes it the dual partner of these scores, and upsets
  // the balance by at most the change in its norm.
  std::vector<double> changes(lengths.size());
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const double weight = network.edges[e].weight;
    step.variation += weight * step.distances[e];
    if (step.distances[e] > 0) changes[e] = std::abs(step.conductances[e] * step.distances[e] - weight);
  }
  step.gap = gapOf(network, sumAtNodes(network, changes));

  step.objective = step.variation;
  for (int node = 0; node < network.size(); ++node) {
    step.objective += step.scores.row(node).dot(network.masses[node] / 2 * step.scores.row(node) - labels.row(node));
  }
  return step;
}

/// Where round-off hides the change in the objective, the gap decides.
bool improves(const Step& step, const Step& before) {
  const double fall = before.objective - step.objective;
  return std::abs(fall) > 1e-13 * std::abs(before.objective) ? fall > 0 : step.gap < 0.99 * before.gap;
}

void keepSolvable(const Network& network, std::vector<Length>& lengths) {
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const auto& [from, to, weight] = network.edges[e];
    const double mass = std::min(network.masses[from], network.masses[to]);
    lengths[e].value = std::max({lengths[e].value, shortestLength, weight / (stiffest * mass)});
  }
}

/// Lengths depend on the labels only through their inner products, so k rows need no more than k columns.
void dropSpareColumns(Matrix& labels) {
  if (5 * labels.rows() > 4 * labels.cols()) return;
  Matrix products = gram(labels);
  products.diagonal().array() += 1e-11 * (products.diagonal().array() + 1e-11);  // Rows may be dependent.
  labels = cholesky(std::move(products)).transpose();
}

/// Parallel edges become one with their total conductance.
std::vector<Length> joinLengths(const Network& network, const std::vector<Length>& lengths, const Contraction& joined) {
  std::vector<Length> sums(joined.network.edges.size(), Length{0, 0, 0});
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const int into = joined.edgeOf[e];
    if (into < 0) continue;
    const double share = network.edges[e].weight / joined.network.edges[into].weight;
    sums[into].value += share / lengths[e].value;
    sums[into].proposed += share * lengths[e].proposed;
    sums[into].streak += share * lengths[e].streak;
  }
  for (Length& sum : sums) sum.value = 1 / sum.value;
  return sums;
}

/// Moves the lengths on from `step`, and returns the nodes that have met.
Partition advance(const Network& network, const Step& step, std::vector<Length>& lengths, double fusingLength) {
  const std::vector<double> proposals = lengthsAfterRadialStep(network, step.conductances, step.squares);
  Unions met(network.size());
  for (std::size_t e = 0; e < lengths.size(); ++e) {
    const bool shrinking = step.distances[e] < lengths[e].value;
    lengths[e].moveTo(proposals[e]);
    if (shrinking && lengths[e].value < fusingLength) met.join(network.edges[e]);
  }
  return met.partition();
}

Matrix fullRates(const Network& network, const std::vector<double>& distances) {
  Matrix rates = Matrix::Zero(network.size(), network.size());
  for (std::size_t e = 0; e < distances.size(); ++e) {
    if (distances[e] > 0) rates(network.edges[e].from, network.edges[e].to) = 1 / distances[e];
  }
  return rates;
}

}  // namespace

Descent descend(Network network, const Matrix& labels, std::vector<Length> lengths, const DescentOptions& options) {
  Partition groups = singletons(network.size());
  Matrix compact = labels;
  // The last step, if it was on the same nodes and the lengths were accelerated from it.
  std::optional<Step> before;
  int iterations = 1;
  for (;; ++iterations) {
    keepSolvable(network, lengths);
    if (iterations >= options.maxIterations) break;
    dropSpareColumns(compact);
    Step step = takeStep(network, compact, lengths);
    if (step.gap <= options.gap) break;

    if (before && !improves(step, *before)) {
      std::ranges::transform(before->distances, lengths.begin(), [](double distance) { return Length{distance}; });
      before.reset();
      continue;
    }
    const Partition met = advance(network, step, lengths, options.fusingLength);
    before = Step{.distances = std::move(step.distances), .objective = step.objective, .gap = step.gap};
    if (met.count < network.size()) {
      Contraction joined = contract(network, met);
      lengths = joinLengths(network, lengths, joined);
      network = std::move(joined.network);
      compact = sumRows(compact, met);
      groups = compose(std::move(groups), met);
      before.reset();
    }
  }

  Step last = takeStep(network, sumRows(labels, groups), lengths);
  return {std::move(groups),
          {std::move(last.scores), fullRates(network, last.distances)},
          std::move(last.squares),
          last.variation,
          last.gap,
          iterations};
}

}  // namespace mircause::l1

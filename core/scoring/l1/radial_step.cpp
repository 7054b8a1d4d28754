#include "scoring/l1/radial_step.hpp"

#include <cmath>

#include "scoring/l1/circuit.hpp"

// Node i moves from q_i to q_i + t_i * v_i, where its ray v_i is q_i minus the position of its anchor.
namespace mircause::l1 {
namespace {

using Vector = Eigen::ArrayXd;

/// Keeps quotients finite where two nodes coincide.
constexpr double tinyDistance = 1e-12;
/// In one step a node comes at most ten times closer to its anchor, or goes four times as far.
constexpr double leastStep = -0.9;
constexpr double mostStep = 3;

/// Inner products on one edge: each end's ray with the vector from the other end to it, and the two rays.
struct Rays {
  double from, to, both;
};

/// gradient . t + t^T H t / 2, where H has one coupling for each edge.
struct Quadratic {
  Vector gradient, diagonal;
  std::vector<double> couplings;
};

/// Each node looks to its stiffest neighbour among those more firmly held than itself, and on to that one's anchor if
/// the two are closer still. So the nodes of a cluster share the anchor at its heart, which is its own anchor.
std::vector<int> findAnchors(const Network& network, const std::vector<double>& stiffness, const Matrix& squares) {
  std::vector<int> anchors = singletons(network.size()).groupOf;
  std::vector<double> stiffest(network.size());
  const auto totals = sumAtNodes(network, stiffness);
  for (std::size_t e = 0; e < stiffness.size(); ++e) {
    int firmer = network.edges[e].from;
    int looser = network.edges[e].to;
    if (totals[looser] > totals[firmer]) std::swap(firmer, looser);
    if (stiffness[e] <= stiffest[looser]) continue;
    stiffest[looser] = stiffness[e];
    anchors[looser] = firmer;
  }
  for (int node = 0; node < network.size(); ++node) {
    int& anchor = anchors[node];
    while (anchors[anchor] != anchor && squares(anchor, anchors[anchor]) < squares(node, anchor))
      anchor = anchors[anchor];
  }
  return anchors;
}

[[gnu::noinline]] Vector applyHessian(const Network& network, const Quadratic& model, const Vector& steps) {
  Vector product = model.diagonal * steps;
  for (std::size_t e = 0; e < model.couplings.size(); ++e) {
    const Edge& edge = network.edges[e];
    product[edge.from] += model.couplings[e] * steps[edge.to];
    product[edge.to] += model.couplings[e] * steps[edge.from];
  }
  return product;
}

/// A rough minimum by conjugate gradients, with the diagonal as preconditioner.
Vector minimise(const Network& network, const Quadratic& model) {
  Vector steps = Vector::Zero(network.size());
  Vector residual = -model.gradient;
  Vector direction = residual / model.diagonal;
  double error = (residual * direction).sum();
  const double enough = 1e-3 * error;
  for (int round = 0; round < 30 && error > enough; ++round) {
    const Vector product = applyHessian(network, model, direction);
    const double curvature = (direction * product).sum();
    if (!(curvature > 0)) break;
    steps += error / curvature * direction;
    residual -= error / curvature * product;
    const double next = (residual.square() / model.diagonal).sum();
    direction = residual / model.diagonal + next / error * direction;
    error = next;
  }
  return steps;
}

}  // namespace

std::vector<double> lengthsAfterRadialStep(const Network& network, const std::vector<double>& conductances,
                                           const Matrix& squares) {
  const std::vector<Edge>& edges = network.edges;
  std::vector<double> lengths = edgeDistances(network, squares);
  std::vector<double> stiffness(edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) {
    lengths[e] = std::max(lengths[e], tinyDistance);
    stiffness[e] = edges[e].weight / lengths[e];
  }
  const std::vector<int> anchors = findAnchors(network, stiffness, squares);

  Vector raySquares(network.size());
  Quadratic model{Vector::Zero(network.size()), Vector(network.size()), std::vector<double>(edges.size())};
  for (int node = 0; node < network.size(); ++node) {
    raySquares[node] = squares(node, anchors[node]);
    model.diagonal[node] = network.masses[node] * (raySquares[node] + tinyDistance * tinyDistance);
  }
  std::vector<Rays> rays(edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) {
    const int i = edges[e].from;
    const int j = edges[e].to;
    const double square = squares(i, j);
    const double toAnchorOfJ = squares(i, anchors[j]);
    const double toAnchorOfI = squares(anchors[i], j);
    const Rays ray = rays[e] = {(raySquares[i] + square - toAnchorOfI) / 2, (raySquares[j] + square - toAnchorOfJ) / 2,
                                (toAnchorOfI + toAnchorOfJ - square - squares(anchors[i], anchors[j])) / 2};
    // The circuit is in balance, so the gradient is what its conductances lack of the true stiffness.
    model.gradient[i] += (stiffness[e] - conductances[e]) * ray.from;
    model.gradient[j] += (stiffness[e] - conductances[e]) * ray.to;
    // An edge resists only the part of a move that is across it.
    const double along = 1 / (lengths[e] * lengths[e]);
    model.diagonal[i] += stiffness[e] * std::max(raySquares[i] - ray.from * ray.from * along, 0.0);
    model.diagonal[j] += stiffness[e] * std::max(raySquares[j] - ray.to * ray.to * along, 0.0);
    model.couplings[e] = -stiffness[e] * (ray.both + ray.from * ray.to * along);
  }
  // Affine scaling: a node on its way to its anchor slows down and does not pass it.
  model.diagonal += model.gradient.max(0);

  const Vector steps = minimise(network, model).max(leastStep).min(mostStep);
  for (std::size_t e = 0; e < edges.size(); ++e) {
    const double s = steps[edges[e].from];
    const double t = steps[edges[e].to];
    const double square = lengths[e] * lengths[e];
    const double moved = square + 2 * (s * rays[e].from + t * rays[e].to - s * t * rays[e].both) +
                         s * s * raySquares[edges[e].from] + t * t * raySquares[edges[e].to];
    lengths[e] = std::sqrt(std::max(square * (1 + leastStep) * (1 + leastStep), moved));
  }
  return lengths;
}

}  // namespace mircause::l1

#include "scoring/l1_graph.hpp"

#include "base/linear_algebra.hpp"

namespace mircause {

Smoothed smooth(const Matrix& weights, const Mask& labels, const SmoothingOptions& options) {
  Matrix edges = (weights.array() > 0).select(weights, 0);
  edges = ((edges + edges.transpose()) / (2 * options.fidelity)).eval();
  edges.diagonal().setZero();
  const Matrix targets = labels.cast<double>();
  Matrix conductance = edges;
  Smoothed result;
  SolverReport& report = result.report;
  do {
    Matrix system = -conductance;
    system.diagonal() = conductance.rowwise().sum().array() + 1;
    const Matrix scores = solvePositive(system, targets);
    const Matrix products = gram(scores);
    const Matrix norms = products.diagonal().replicate(1, products.cols());
    const Matrix distances = ((norms + norms.transpose() - 2 * products).array().max(0) + 1e-16).sqrt();
    const double before = report.objective;
    report.objective = options.fidelity * (edges.cwiseProduct(distances).sum() / 2 + (scores - targets).squaredNorm());
    report.converged = std::abs(before - report.objective) <= options.tolerance * report.objective / 100;
    // The flows 2 u C_ij (q_i - q_j) balance every row; scaled to fit the edges, they bound the optimum from below.
    const double load =
        (2 * conductance.array() * distances.array() / edges.array().max(1e-300)).matrix().lpNorm<Eigen::Infinity>();
    const Matrix shift = (targets - scores) / std::max(load, 1.0);
    report.gap = report.objective - options.fidelity * (2 * shift.cwiseProduct(targets).sum() - shift.squaredNorm());
    conductance = edges.array() / (2 * distances.array());
    result.scores = scores.cast<float>();
  } while (++report.iterations < options.maxIterations && !report.converged);
  report.groups = static_cast<int>(labels.rows());
  return result;
}

}  // namespace mircause

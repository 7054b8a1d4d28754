#include "scoring/l1/circuit.hpp"

#include <cmath>
#include <numeric>

#include "base/linear_algebra.hpp"

namespace mircause::l1 {
namespace {

/// Turns one row of a Gram matrix into squared distances.
[[gnu::noinline]] void measureRow(Matrix& products, Index row, const Eigen::VectorXd& norms, const Matrix& points) {
  for (Index other = 0; other < products.cols(); ++other) {
    const double both = norms[row] + norms[other];
    double& cell = products(row, other);
    cell = both - 2 * cell;
    // Most digits have cancelled, so the pair is measured directly.
    if (cell < 1e-6 * both)
      cell = other < row ? products(other, row) : (points.row(row) - points.row(other)).squaredNorm();
  }
}

}  // namespace

std::vector<double> conductances(const Network& network, const std::vector<Length>& lengths) {
  std::vector<double> values(lengths.size());
  for (std::size_t e = 0; e < values.size(); ++e) values[e] = network.edges[e].weight / lengths[e].value;
  return values;
}

Matrix solveCircuit(const Network& network, const std::vector<double>& conductances, const std::vector<double>& leaks,
                    Matrix currents) {
  Matrix system = Matrix::Zero(network.size(), network.size());
  for (std::size_t e = 0; e < conductances.size(); ++e)
    system(network.edges[e].from, network.edges[e].to) = -conductances[e];
  const std::vector<double> totals = sumAtNodes(network, conductances);
  for (int node = 0; node < network.size(); ++node) system(node, node) = leaks[node] + totals[node];
  return solvePositive(std::move(system), std::move(currents));
}

Matrix squaredDistances(const Matrix& points) {
  Matrix products = gram(points);
  const Eigen::VectorXd norms = products.diagonal();
  for (Index row = 0; row < products.rows(); ++row) measureRow(products, row, norms, points);
  return products;
}

std::vector<double> edgeDistances(const Network& network, const Matrix& squaredDistances) {
  std::vector<double> distances(network.edges.size());
  std::ranges::transform(network.edges, distances.begin(),
                         [&](const Edge& edge) { return std::sqrt(squaredDistances(edge.from, edge.to)); });
  return distances;
}

double gapOf(const Network& network, const std::vector<double>& imbalances) {
  double gap = 0;
  for (int node = 0; node < network.size(); ++node) gap += imbalances[node] * imbalances[node] / network.masses[node];
  return gap / 2;
}

void centre(Matrix& rows, const Network& network) {
  Eigen::RowVectorXd mean = Eigen::RowVectorXd::Zero(rows.cols());
  for (int node = 0; node < network.size(); ++node) mean += rows.row(node);
  mean /= std::accumulate(network.masses.begin(), network.masses.end(), 0.0);
  for (int node = 0; node < network.size(); ++node) rows.row(node) -= network.masses[node] * mean;
}

}  // namespace mircause::l1

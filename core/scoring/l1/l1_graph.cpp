#include "scoring/l1_graph.hpp"

#include "base/error.hpp"
#include "scoring/l1/component.hpp"

namespace mircause {
namespace {

/// No score feels an edge lighter than this, and no labels can pull apart a heavier one.
constexpr double lightestWeight = 1e-30;
constexpr double heaviestWeight = 1e9;

/// Adds the edges from one row to the later ones.
[[gnu::noinline]] void addEdges(std::vector<l1::Edge>& edges, const Matrix& weights, int row, double fidelity) {
  const auto present = [](double weight) { return weight > 0 ? weight : 0; };
  for (int other = row + 1; other < weights.cols(); ++other) {
    const double weight = (present(weights(row, other)) + present(weights(other, row))) / 4 / fidelity;
    if (weight >= lightestWeight) edges.push_back({row, other, std::min(weight, heaviestWeight)});
  }
}

std::vector<l1::Subnetwork> connectedComponents(const Matrix& weights, double fidelity) {
  l1::Network network{std::vector<double>(weights.rows(), 1)};
  for (int row = 0; row < network.size(); ++row) addEdges(network.edges, weights, row, fidelity);
  l1::Unions connected(network.size());
  for (const l1::Edge& edge : network.edges) connected.join(edge);
  return separate(network, connected.partition());
}

}  // namespace

Smoothed smooth(const Matrix& weights, const Mask& labels, const SmoothingOptions& options) {
  if (weights.rows() != labels.rows() || weights.cols() != labels.rows()) {
    throw Error(ErrorCode::internal, "A network must have one row and one column for each row of the labels.");
  }
  if (!(options.fidelity > 0)) throw Error(ErrorCode::option, "The fidelity must be above 0.");

  Smoothed result{labels.cast<float>()};
  SolverReport& report = result.report;
  const double scale = 2 * options.fidelity;
  const double allowedGap = options.tolerance * options.tolerance / 2;
  for (const auto& [nodes, network] : connectedComponents(weights, options.fidelity)) {
    if (network.edges.empty()) {
      ++report.groups;
      continue;
    }
    // The optimum moves with the labels, and distances keep more digits around their mean.
    Matrix centred(network.size(), labels.cols());
    Eigen::RowVectorXd mean = Eigen::RowVectorXd::Zero(labels.cols());
    for (int i = 0; i < network.size(); ++i) mean += centred.row(i) = labels.row(nodes[i]).cast<double>();
    mean /= network.size();
    centred.rowwise() -= mean;

    const l1::ComponentOptimum optimum =
        solveComponent(network, centred, allowedGap / static_cast<double>(labels.rows()), options.maxIterations);
    for (int i = 0; i < network.size(); ++i) {
      const auto scores = optimum.scores.row(optimum.groups.groupOf[i]);
      // The optimum lies in [0, 1]; only round-off can leave it.
      result.scores.row(nodes[i]) = (scores + mean).cwiseMax(0).cwiseMin(1).cast<float>();
      report.objective += options.fidelity * (scores - centred.row(i)).squaredNorm();
    }
    report.objective += scale * optimum.variation;
    report.gap += scale * optimum.gap;
    report.iterations = std::max(report.iterations, optimum.iterations);
    report.groups += optimum.groups.count;
  }
  report.converged = report.gap <= scale * allowedGap;
  return result;
}

}  // namespace mircause

#pragma once

#include "scoring/l1/network.hpp"

/// Reweighting gives each edge a length, and treats it as a wire of conductance weight / length. Labels are currents
/// fed into the nodes and scores are potentials, both with one component for each column. An edge then carries distance
/// / length times its weight: its load. At the optimum no load is above 1, and ends that lie apart have load 1.
namespace mircause::l1 {

/// The length of one edge from step to step, with momentum that builds while it keeps moving one way.
struct Length {
  double value = 1;
  /// What the last step proposed, or 0 before the first step.
  double proposed = 0;
  /// Steps in a row that went the same way.
  double streak = 0;

  void moveTo(double proposal) {
    streak = proposed > 0 && (proposal - value) * (proposal - proposed) > 0 ? streak + 1 : 0;
    value = proposal;
    if (streak > 0) {
      const double ratio = std::min(std::max(proposal, proposed) / std::min(proposal, proposed), 3.0);
      const double push = 1 + (ratio - 1) * streak / (streak + 2);
      value = proposal > proposed ? proposal * push : proposal / push;
    }
    proposed = proposal;
  }
};

/// Vectors on the edges: from node a to a later node b flows weight * rates(a, b) * (potential of a - potential of b).
/// None is longer than its edge's weight, so they are a feasible point of the dual problem.
struct Flows {
  Matrix potentials;
  Matrix rates;
};

std::vector<double> conductances(const Network& network, const std::vector<Length>& lengths);

/// The potentials, one row for each node, with (diag(leaks) + Laplacian(conductances)) * potentials = currents.
Matrix solveCircuit(const Network& network, const std::vector<double>& conductances, const std::vector<double>& leaks,
                    Matrix currents);

/// Between all rows, to about nine digits however close they are.
Matrix squaredDistances(const Matrix& points);

/// The distance between the ends of each edge.
std::vector<double> edgeDistances(const Network& network, const Matrix& squaredDistances);

/// What it adds to the duality gap if each node's flows are out of balance by at most its `imbalance`.
double gapOf(const Network& network, const std::vector<double>& imbalances);

/// Takes from each row its node's share, by mass, of the sum of all rows.
void centre(Matrix& rows, const Network& network);

}  // namespace mircause::l1

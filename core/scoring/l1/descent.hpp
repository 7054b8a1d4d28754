#pragma once

#include "scoring/l1/circuit.hpp"

namespace mircause::l1 {

struct DescentOptions {
  /// The duality gap to reach.
  double gap;
  /// The ends of an edge are fused once it is this short and still shrinking.
  double fusingLength;
  int maxIterations;
};

/// The optimum if fused nodes must stay together.
struct Descent {
  /// The nodes that were fused.
  Partition groups;
  /// Between the groups. The potentials are their scores, and each edge is fully loaded.
  Flows flows;
  Matrix squaredDistances;
  /// The sum of weight * distance over the edges.
  double variation = 0;
  /// The duality gap of the problem on the groups.
  double gap = 0;
  int iterations = 0;
};

/// Iteratively reweighted least squares (Eq. 9 and 10) from the given lengths, with three departures: each step is
/// followed by a radial Newton step, lengths have momentum, and nodes that meet are fused. A step that fails to lower
/// the objective is replaced by a plain one, which never raises it. Row i of `labels` is the sum over the rows that
/// node i stands for.
Descent descend(Network network, const Matrix& labels, std::vector<Length> lengths, const DescentOptions& options);

}  // namespace mircause::l1

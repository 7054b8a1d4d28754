#pragma once

#include "scoring/l1/network.hpp"

namespace mircause::l1 {

struct ComponentOptimum {
  Partition groups;
  /// One row for each group.
  Matrix scores;
  /// The sum of weight * distance over the edges.
  double variation = 0;
  double gap = 0;
  int iterations = 0;
};

/// Solves a connected network of unit masses whose labels sum to zero, to a duality gap of `gapPerNode` for each node.
///
/// It fuses first and proves afterwards. Cores that are plainly held together are fused at the start and other nodes as
/// they meet, so that the descent works on few nodes. Flows are then sought between the cores of each group, and
/// inside each core. What cannot be routed is cut apart, and the descent resumes.
ComponentOptimum solveComponent(const Network& network, const Matrix& labels, double gapPerNode, int maxIterations);

}  // namespace mircause::l1

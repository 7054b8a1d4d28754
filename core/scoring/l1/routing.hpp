#pragma once

#include "scoring/l1/circuit.hpp"

/// Nodes are rightly fused if flows inside their group, none longer than its edge's weight, can even out what the nodes
/// are left with: their labels, less what flows out of the group.
namespace mircause::l1 {

struct RoutingOptions {
  /// The duality gap that each unit of mass may add.
  double gapPerMass;
  /// Circuits to solve before a group is given up.
  int attempts;
};

struct Routing {
  /// What the supplies that could not be routed add to the duality gap.
  double gap = 0;
  /// The groups, with those that failed cut into pieces at their overloaded edges.
  Partition pieces;
};

/// Takes from `supplies` (a row for each node) what `flows` between the groups carry away. The flow between two groups
/// is shared among the edges that join them, by weight. The row of a node that is alone in its group is left as it is.
void subtractOutflow(Matrix& supplies, const Network& network, const Partition& groups, const Flows& flows);

/// Evens out `supplies` inside each of the connected `groups`, by flows between the `units` that it is made of, and
/// subtracts those flows. What is left can then be routed inside the units.
Routing routeWithin(const Network& network, Matrix& supplies, const Partition& groups, const Partition& units,
                    const RoutingOptions& options);

}  // namespace mircause::l1

#pragma once

#include "scoring/l1/network.hpp"

namespace mircause::l1 {

/// Reweighting overstates an edge's stiffness along its own direction, where a norm has none, so nodes only creep
/// towards or away from a close neighbour. This takes one Newton step on the true objective, in which each node may
/// slide along the line to its anchor, the heart of the cluster that holds it most stiffly.
///
/// The nodes are at the potentials of a circuit with `conductances`; `squares` holds their squared distances, from
/// which every inner product follows. Returns the length of each edge after the step. O(edges).
std::vector<double> lengthsAfterRadialStep(const Network& network, const std::vector<double>& conductances,
                                           const Matrix& squares);

}  // namespace mircause::l1

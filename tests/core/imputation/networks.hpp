#pragma once

#include "random_matrices.hpp"

namespace mircause::testing {

/// A symmetric network in which nodes a and b are joined with chance `within` if a and b are equal modulo `groups`,
/// and otherwise with chance `between`.
inline Mask groupedNetwork(Random& random, int nodes, int groups, double within, double between) {
  Mask network = Mask::Zero(nodes, nodes);
  for (int a = 0; a < nodes; ++a) {
    for (int b = 0; b < a; ++b) {
      network(a, b) = network(b, a) = random.uniform() < ((a - b) % groups == 0 ? within : between);
    }
  }
  return network;
}

}  // namespace mircause::testing

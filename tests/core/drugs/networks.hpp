#pragma once

#include "drugs/network.hpp"
#include "random_matrices.hpp"

namespace mircause::testing {

/// Its similarities are not symmetric, so that a missing transpose shows.
inline DrugNetwork randomNetwork(Random& random, Index drugs, Index mirnas, Index diseases, double density) {
  return {randomMatrix(random, drugs, drugs), randomMatrix(random, mirnas, mirnas),
          randomMatrix(random, diseases, diseases), randomMask(random, drugs, mirnas, density).cast<double>(),
          randomMask(random, mirnas, diseases, 0.3).cast<double>()};
}

inline bool same(const Matrix& a, const Matrix& b) { return ((a - b).array().abs() <= 1e-12).all(); }

}  // namespace mircause::testing

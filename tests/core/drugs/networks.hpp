#pragma once

#include "drugs/network.hpp"
#include "random_matrices.hpp"

namespace mircause::testing {

/// Its similarities are not symmetric, so that a missing transpose shows.
inline DrugNetwork randomNetwork(Random& random, Index drugs, Index mirnas, Index diseases, double density) {
  const auto similarity = [&](Index size) -> MatrixF { return randomMatrix(random, size, size).cast<float>(); };
  return {similarity(drugs), similarity(mirnas), similarity(diseases),
          randomMask(random, drugs, mirnas, density).cast<double>(),
          randomMask(random, mirnas, diseases, 0.3).cast<double>()};
}

/// Each cell to within single precision of its own size.
inline bool same(const auto& found, const Matrix& expected) {
  return ((found.template cast<double>() - expected).array().abs() <= 2e-6 * expected.array().abs()).all();
}

}  // namespace mircause::testing

#pragma once

#include "base/matrix.hpp"
#include "base/random.hpp"

namespace mircause::testing {

/// Cells uniform on [0, 1).
inline Matrix randomMatrix(Random& random, Index rows, Index columns) {
  Matrix matrix(rows, columns);
  for (Index cell = 0; cell < matrix.size(); ++cell) matrix.data()[cell] = random.uniform();
  return matrix;
}

/// Each cell is 1 with chance `density`.
inline Mask randomMask(Random& random, Index rows, Index columns, double density) {
  return (randomMatrix(random, rows, columns).array() < density).cast<std::uint8_t>();
}

}  // namespace mircause::testing

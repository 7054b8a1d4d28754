#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// An edge wherever `similarity` is at least `threshold`. No self-loops, and no edge where there is no data.
Mask thresholdNetwork(const Matrix& similarity, double threshold);

/// The threshold that keeps the top `share` (0 to 1) of the pairs of different names that have data.
/// Equal values are kept or dropped together, whichever comes nearer to the share, but the highest are always kept.
/// A similarity of zero never makes an edge, so a sparse matrix may give less than the share. O(pairs).
double topShareThreshold(const Matrix& similarity, double share);

/// The share of ordered pairs of different nodes that have an edge; 0 if there are no such pairs.
double density(const Mask& network);

}  // namespace mircause

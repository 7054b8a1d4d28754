#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// An order of the rows of a square similarity that puts similar ones side by side, for a heat map: the leaves of
/// average-linkage clustering, by the nearest-neighbour chain. NaN counts as 0. O(rows^2).
std::vector<int> clusterOrder(const Matrix& similarity);

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// The Gaussian interaction profile kernel between the rows y of `links`: exp(-|y_i - y_j|^2 / mean |y|^2).
/// A row with no link has no data: it gets NaN and does not enter the mean.
/// O(rows^2 + the sum of squared column degrees).
Matrix gaussianSimilarity(const Mask& links);

}  // namespace mircause

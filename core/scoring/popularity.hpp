#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// Added to each count of links, so that names with none can still be ranked.
inline constexpr float popularityPrior = 0.5F;

/// (links of the row + 1/2) x (links of the column + 1/2): the baseline that knows no biology.
MatrixF popularityScores(const Mask& links);

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// The best-match average between the rows of `links` (Wang et al. 2010): each column linked to either row takes its
/// highest similarity to a column linked to the other, and these are averaged. A row with no link gets NaN.
/// A column with no data in `columnSimilarity` matches only itself, at 1. O(links x (rows + columns)).
Matrix bestMatchSimilarity(const Mask& links, const Matrix& columnSimilarity);

}  // namespace mircause

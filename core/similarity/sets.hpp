#pragma once

#include "study/study.hpp"

/// Similarities between sets. An empty set has no data.
namespace mircause {

/// Shared members over the members of either. O(sets^2 + the sum of all overlaps).
Matrix jaccardSimilarity(const Sets& sets);

/// Eq. 1 on the sets written as 0/1 strings over the universe.
Matrix setEditSimilarity(const Sets& sets);

/// The pairs of different sets whose `setEditSimilarity` is at least `threshold`, exactly. Most are settled by bounds,
/// without their distance.
Mask setEditNetwork(const Sets& sets, double threshold);

}  // namespace mircause

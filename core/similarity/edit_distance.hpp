#pragma once

#include <string_view>

#include "base/matrix.hpp"

namespace mircause {

/// Eq. 1: 1 - distance / (length a + length b). It is one division, so a value that equals a threshold such as 0.95
/// on paper equals it in double precision too.
inline double editSimilarity(int distance, int totalLength) {
  return totalLength == 0 ? 1 : static_cast<double>(totalLength - distance) / totalLength;
}

/// The fewest insertions, deletions and substitutions of bytes that turn `a` into `b`. O(length a x length b).
int editDistance(std::string_view a, std::string_view b);

/// The edit distances between all `strings`, each within the limit on sequence length. O(total length^2 / 128) if they
/// come shortest first; another order gives the same distances more slowly.
Dense<std::uint16_t> editDistances(const std::vector<std::string_view>& strings);

}  // namespace mircause

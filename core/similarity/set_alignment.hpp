#pragma once

#include "similarity/overlap.hpp"

namespace mircause {

/// Two sets to align as 0/1 strings over their universe.
struct SetAlignment {
  int first = 0;
  int second = 0;
  /// The cost of the best alignment known so far.
  int cost = 0;
  /// How far to look: the most places by which one string may be shifted against the other.
  int band = 0;
};

/// Lowers each cost to that of the best alignment within its band, or further, but never below the edit distance.
/// Reorders `alignments`. O(length x band / 128) each.
void alignInBands(const SetList& sets, int length, std::span<SetAlignment> alignments);

}  // namespace mircause

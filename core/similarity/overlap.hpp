#pragma once

#include <span>
#include <vector>

#include "base/matrix.hpp"

namespace mircause {

/// Sets of positions, each in ascending order.
using SetList = std::vector<std::vector<int>>;

/// For each row, the columns that it is linked to.
SetList linkedColumns(const Mask& links);

/// Counts the members that one set shares with each of many, by looking up who holds each member. The work is the sum
/// of the overlaps, so sparse sets are cheap however large the universe.
class OverlapCounter {
 public:
  /// Members are below `universeSize`.
  OverlapCounter(const SetList& sets, std::size_t universeSize);

  /// One count per prepared set, valid until the next call.
  const std::vector<int>& count(std::span<const int> members);

 private:
  SetList holders_;
  std::vector<int> counts_;
};

/// The matrix of `score(shared members, size of one set, size of the other)`, with NaN where either set is empty.
template <class Score>
Matrix scoreOverlaps(const SetList& sets, std::size_t universeSize, Score score) {
  const auto count = static_cast<Index>(sets.size());
  OverlapCounter counter(sets, universeSize);
  Matrix scores = Matrix::Constant(count, count, std::numeric_limits<double>::quiet_NaN());
  for (Index row = 0; row < count; ++row) {
    if (sets[row].empty()) continue;
    const std::vector<int>& shared = counter.count(sets[row]);
    for (Index column = 0; column < count; ++column) {
      if (sets[column].empty()) continue;
      scores(row, column) = score(shared[column], std::ssize(sets[row]), std::ssize(sets[column]));
    }
  }
  return scores;
}

}  // namespace mircause

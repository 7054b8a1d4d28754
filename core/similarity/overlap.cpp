#include "similarity/overlap.hpp"

#include <algorithm>

namespace mircause {

SetList linkedColumns(const Mask& links) {
  SetList columns(links.rows());
  for (Index row = 0; row < links.rows(); ++row) {
    for (int column = 0; column < links.cols(); ++column) {
      if (links(row, column)) columns[row].push_back(column);
    }
  }
  return columns;
}

OverlapCounter::OverlapCounter(const SetList& sets, std::size_t universeSize)
    : holders_(universeSize), counts_(sets.size()) {
  for (int set = 0; set < std::ssize(sets); ++set) {
    for (const int member : sets[set]) holders_[member].push_back(set);
  }
}

const std::vector<int>& OverlapCounter::count(std::span<const int> members) {
  std::ranges::fill(counts_, 0);
  for (const int member : members) {
    for (const int set : holders_[member]) ++counts_[set];
  }
  return counts_;
}

}  // namespace mircause

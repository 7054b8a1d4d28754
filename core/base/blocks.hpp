#pragma once

#include <algorithm>
#include <span>

namespace mircause {

/// Calls `work` on successive spans of at most `size` items. V8 moves a function to optimised code only between
/// calls, so a long loop runs faster as many short ones.
template <class Items, class Work>
void inBlocks(Items&& items, std::size_t size, Work work) {
  const std::span all(items);
  for (std::size_t first = 0; first < all.size(); first += size)
    work(all.subspan(first, std::min(size, all.size() - first)));
}

}  // namespace mircause

#pragma once

#include <cstdint>
#include <span>
#include <vector>

/// Radix sorts for millions of scores, none of them NaN. O(n).
namespace mircause {

/// The positions of `scores` from the highest score down. Equal scores keep their order.
std::vector<std::uint32_t> descendingOrder(std::span<const float> scores);

/// From the lowest up.
std::vector<float> sorted(const std::vector<float>& scores);

}  // namespace mircause

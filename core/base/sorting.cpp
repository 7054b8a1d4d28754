#include "base/sorting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace mircause {
namespace {

constexpr int digitBits = 11, passes = 3;
constexpr std::size_t block = 8192;
using Counts = std::array<std::uint32_t, 1 << digitBits>;

struct Item {
  /// Rises as the score falls.
  std::uint32_t key;
  std::uint32_t position;
};

std::uint32_t digit(Item item, int pass) { return (item.key >> (pass * digitBits)) & ((1 << digitBits) - 1); }

[[gnu::noinline]] void encode(std::span<const float> scores, std::size_t first, std::size_t end, Item* items,
                              Counts* counts) {
  for (auto position = static_cast<std::uint32_t>(first); position < end; ++position) {
    // Adding 0 makes -0 equal to +0.
    const auto bits = std::bit_cast<std::uint32_t>(scores[position] + 0.0F);
    const Item item = items[position] = {bits >> 31 ? bits : bits ^ 0x7fffffff, position};
    for (int pass = 0; pass < passes; ++pass) ++counts[pass][digit(item, pass)];
  }
}

[[gnu::noinline]] void scatter(const Item* from, const Item* end, int pass, Counts& next, Item* to) {
  for (; from < end; ++from) to[next[digit(*from, pass)]++] = *from;
}

}  // namespace

std::vector<std::uint32_t> descendingOrder(std::span<const float> scores) {
  const std::size_t size = scores.size();
  std::vector<Item> items(size), spare(size);
  std::array<Counts, passes> counts{};
  for (std::size_t first = 0; first < size; first += block) {
    encode(scores, first, std::min(first + block, size), items.data(), counts.data());
  }
  for (int pass = 0; pass < passes; ++pass) {
    std::exclusive_scan(counts[pass].begin(), counts[pass].end(), counts[pass].begin(), 0U);
    for (std::size_t first = 0; first < size; first += block) {
      scatter(items.data() + first, items.data() + std::min(first + block, size), pass, counts[pass], spare.data());
    }
    items.swap(spare);
  }
  spare = std::vector<Item>();
  std::vector<std::uint32_t> order(size);
  std::ranges::transform(items, order.begin(), &Item::position);
  return order;
}

std::vector<float> sorted(const std::vector<float>& scores) {
  const std::vector<std::uint32_t> order = descendingOrder(scores);
  std::vector<float> result(scores.size());
  std::ranges::transform(order, result.rbegin(), [&](std::uint32_t position) { return scores[position]; });
  return result;
}

}  // namespace mircause

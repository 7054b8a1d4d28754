#include "base/sorting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <numeric>

#include "base/blocks.hpp"

namespace mircause {
namespace {

constexpr int digitBits = 11;
constexpr std::size_t blockSize = 8192;
using Counts = std::array<std::uint32_t, 1 << digitBits>;

struct Item {
  /// Rises as the score falls.
  std::uint32_t key;
  std::uint32_t position;
};

std::uint32_t keyOf(float score) {
  // Adding 0 makes -0 equal to +0.
  const auto bits = std::bit_cast<std::uint32_t>(score + 0.0F);
  return bits >> 31 ? bits : bits ^ 0x7fffffff;
}

std::uint32_t digit(std::uint32_t key, int pass) { return (key >> (pass * digitBits)) & ((1 << digitBits) - 1); }

[[gnu::noinline]] void countDigits(std::span<const float> scores, std::array<Counts, 3>& counts) {
  for (const float score : scores) {
    for (int pass = 0; pass < 3; ++pass) ++counts[pass][digit(keyOf(score), pass)];
  }
}

// The first pass reads the scores themselves, and the last writes positions alone, which saves two sweeps of memory.

[[gnu::noinline]] void firstPass(std::span<const float> scores, std::uint32_t position, Counts& next, Item* to) {
  for (const float score : scores) to[next[digit(keyOf(score), 0)]++] = {keyOf(score), position++};
}

[[gnu::noinline]] void secondPass(std::span<const Item> items, Counts& next, Item* to) {
  for (const Item item : items) to[next[digit(item.key, 1)]++] = item;
}

[[gnu::noinline]] void lastPass(std::span<const Item> items, Counts& next, std::uint32_t* to) {
  for (const Item item : items) to[next[digit(item.key, 2)]++] = item.position;
}

}  // namespace

std::vector<std::uint32_t> descendingOrder(std::span<const float> scores) {
  const std::size_t size = scores.size();
  std::array<Counts, 3> next{};
  inBlocks(scores, blockSize, [&](std::span<const float> block) { countDigits(block, next); });
  for (Counts& counts : next) std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), 0U);

  std::unique_ptr<Item[]> once(new Item[size]), twice(new Item[size]);
  inBlocks(scores, blockSize,
           [&](std::span<const float> block) { firstPass(block, block.data() - scores.data(), next[0], once.get()); });
  inBlocks(std::span(once.get(), size), blockSize,
           [&](std::span<const Item> block) { secondPass(block, next[1], twice.get()); });
  once.reset();
  std::vector<std::uint32_t> order(size);
  inBlocks(std::span(twice.get(), size), blockSize,
           [&](std::span<const Item> block) { lastPass(block, next[2], order.data()); });
  return order;
}

std::vector<float> sorted(const std::vector<float>& scores) {
  const std::vector<std::uint32_t> order = descendingOrder(scores);
  std::vector<float> result(scores.size());
  std::ranges::transform(order, result.rbegin(), [&](std::uint32_t position) { return scores[position]; });
  return result;
}

}  // namespace mircause

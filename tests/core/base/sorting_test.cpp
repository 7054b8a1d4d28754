#include "base/sorting.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "base/random.hpp"

using namespace mircause;

TEST_CASE("the radix order is that of a stable sort") {
  Random random(1);
  for (const int size : {0, 1, 2, 100, 20'000}) {
    std::vector<float> scores{};
    for (int item = 0; item < size; ++item) {
      const float magnitude = std::ldexp(static_cast<float>(random.below(50)), static_cast<int>(random.below(80)) - 40);
      scores.push_back(random.below(2) ? magnitude : -magnitude);
    }
    std::vector<std::uint32_t> expected(size);
    std::iota(expected.begin(), expected.end(), 0);
    std::ranges::stable_sort(expected, [&](auto a, auto b) { return scores[a] > scores[b]; });
    CHECK(descendingOrder(scores) == expected);
    CHECK(std::ranges::is_sorted(sorted(scores)));
  }
}

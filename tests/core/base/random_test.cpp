#include "base/random.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

using namespace mircause;

TEST_CASE("a stream depends on the seed and on the task's name") {
  CHECK(Random(1, "a").next() == Random(1, "a").next());
  CHECK(Random(1, "a").next() != Random(2, "a").next());
  CHECK(Random(1, "ab").next() != Random(1, "ba").next());
}

TEST_CASE("draws are spread evenly") {
  Random random(3);
  std::vector<int> counts(7);
  for (int draw = 0; draw < 70'000; ++draw) ++counts.at(random.below(7));
  for (const int count : counts) CHECK(std::abs(count - 10'000) < 400);
}

TEST_CASE("a shuffle keeps every item") {
  std::vector<int> items(50);
  std::iota(items.begin(), items.end(), 0);
  auto shuffled = items;
  Random(5).shuffle(shuffled);
  CHECK(shuffled != items);
  CHECK(std::ranges::is_permutation(shuffled, items));
}

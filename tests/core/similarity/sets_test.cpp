#include "similarity/sets.hpp"

#include "checks.hpp"
#include "similarity/edit_distance.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

/// Sets of all densities, and noisy copies shifted by up to a third of the length, which only a wide band aligns.
Mask variedSets(Random& random, int count, int length) {
  Mask members(count, length);
  for (int set = 0; set < count; ++set) {
    members.row(set) = randomMask(random, 1, length, set % 2 == 0 ? std::pow(random.uniform(), 2) : 0.02);
    if (set % 2 == 0) continue;
    const int shift = static_cast<int>(random.below(length / 3 + 1));
    members.row(set).tail(length - shift) =
        members.row(set).tail(length - shift).cwiseMax(members.row(set - 1).head(length - shift));
  }
  return members;
}

std::string_view lettersOf(const Mask& members, int set) {
  return {reinterpret_cast<const char*>(members.row(set).data()), static_cast<std::size_t>(members.cols())};
}

bool bothHaveMembers(const Mask& members, int a, int b) { return members.row(a).any() && members.row(b).any(); }

}  // namespace

TEST_CASE("set edit similarity is Eq. 1 on 0/1 strings, and its network is that thresholded") {
  Random random(2);
  for (const auto& [count, length] : {std::pair{4, 1}, {8, 2}, {370, 9}, {40, 31}, {30, 64}, {24, 131}, {10, 400}}) {
    CAPTURE(count, length);
    const Mask members = variedSets(random, count, length);
    const Matrix similarity = setEditSimilarity(setsOf(members));
    REQUIRE(similarity.rows() == count);
    CHECK(cellsAre(similarity, [&](int a, int b) {
      if (!bothHaveMembers(members, a, b)) return double{NAN};
      return 1 - editDistance(lettersOf(members, a), lettersOf(members, b)) / (2.0 * length);
    }));

    for (const double threshold : {0.0, 0.75, 0.85, 0.95, 1.0, 1.1, similarity(0, 1), similarity(2, 3)}) {
      CAPTURE(threshold);
      Mask expected = (similarity.array() >= threshold).cast<std::uint8_t>();
      expected.diagonal().setZero();
      CHECK((setEditNetwork(setsOf(members), threshold) == expected));
    }
  }
}

TEST_CASE("a pattern shifted by any amount is found") {
  Random random(3);
  const Mask pattern = randomMask(random, 1, 150, 0.5);
  for (int shift = 1; shift <= 24; ++shift) {
    Mask members = Mask::Zero(2, 150 + shift);
    members.row(0).head(150) = members.row(1).tail(150) = pattern;
    const double expected = editSimilarity(editDistance(lettersOf(members, 0), lettersOf(members, 1)), 300 + 2 * shift);
    CHECK(setEditSimilarity(setsOf(members))(0, 1) == expected);
    CHECK(setEditNetwork(setsOf(members), expected).count() == 2);
    CHECK(setEditNetwork(setsOf(members), expected + 1e-9).count() == 0);
  }
}

TEST_CASE("Jaccard is shared members over all members") {
  Random random(4);
  const Mask members = variedSets(random, 30, 20);
  CHECK(cellsAre(jaccardSimilarity(setsOf(members)), [&](int a, int b) {
    if (!bothHaveMembers(members, a, b)) return double{NAN};
    return 1.0 * members.row(a).cwiseMin(members.row(b)).count() / members.row(a).cwiseMax(members.row(b)).count();
  }));
}

TEST_CASE("sets over an empty universe have no data") {
  const Sets empty{{}, {{}, {}}};
  CHECK(setEditSimilarity(empty).array().isNaN().count() == 4);
  CHECK(jaccardSimilarity(empty).array().isNaN().count() == 4);
  CHECK(setEditNetwork(empty, 0).count() == 0);
}

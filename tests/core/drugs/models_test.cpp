#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <functional>

#include "drugs/paths.hpp"
#include "drugs/specific.hpp"
#include "networks.hpp"

using namespace mircause;
using namespace mircause::testing;
using Catch::Approx;

namespace {

const std::vector<std::function<DrugScores(const DrugNetwork&, bool)>> scorers = {
    [](const DrugNetwork& network, bool leaveOneOut) { return scoreMirddcr(network, {{0.7, 3, 2}, {}}, leaveOneOut); },
    [](const DrugNetwork& network, bool leaveOneOut) { return scoreSpecific(network, {.neighbours = 2}, leaveOneOut); },
    scoreHypergeometric, scoreDiseasePopularity};

/// Drugs 0 and 1 have miRNAs, drug 2 is like drug 0, and drug 3 is like no other.
DrugNetwork smallNetwork() {
  return {MatrixF{{1, 0, 0.5, 0}, {0, 1, 0, 0}, {0.5, 0, 1, 0}, {0, 0, 0, 1}}, MatrixF::Identity(4, 4),
          MatrixF::Identity(2, 2), Matrix{{1, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}},
          Matrix{{1, 0}, {1, 0}, {0, 1}, {0, 1}}};
}

}  // namespace

TEST_CASE("leaving one out equals scoring again without that drug's miRNAs") {
  Random random(2);
  for (int trial = 0; trial < 25; ++trial) {
    const DrugNetwork network = randomNetwork(random, 1 + random.below(8), 6, 4, trial / 60.0);
    for (const auto& score : scorers) {
      const DrugScores fast = score(network, true);
      for (Index drug = 0; drug < fast.scores.rows(); ++drug) {
        DrugNetwork without = network;
        without.drugMirna.row(drug).setZero();
        const DrugScores naive = score(without, false);
        CHECK(same(fast.scores.row(drug), naive.scores.row(drug)));
        CHECK(same(fast.drugSide.row(drug), naive.drugSide.row(drug)));
      }
    }
  }
}

TEST_CASE("empty layers and similarities give finite scores") {
  const DrugNetwork empty{MatrixF::Zero(2, 2), MatrixF::Zero(3, 3), MatrixF::Zero(1, 1), Matrix::Zero(2, 3),
                          Matrix::Zero(3, 1)};
  for (const auto& score : scorers) {
    CHECK(score(empty, false).scores.allFinite());
    CHECK(carriersOf(score(empty, true), 0, 0).empty());
  }
}

TEST_CASE("the hypergeometric model gives the exact tail, adjusted over the pairs that can be tested") {
  const DrugScores result = scoreHypergeometric(smallNetwork(), false);
  CHECK(same(result.scores, Matrix{{std::log10(6.0), 0}, {0, std::log10(2.0)}, {0, 0}, {0, 0}}));
  CHECK(same(result.adjustedPValues, Matrix{{4.0 / 6, 1}, {1, 1}, {1, 1}, {1, 1}}));
}

TEST_CASE("the specific model lifts a drug's overlap over the mean, and lends profiles to similar drugs") {
  const DrugScores result = scoreSpecific(smallNetwork(), {.shrinkage = 1, .popularityPower = 1}, false);
  const Eigen::RowVector2d likeFirst(3 * 2 / (1 + 2.0 / 3), 3 / (1 + 1.0 / 3));
  CHECK(same(result.scores.row(0), (likeFirst + Eigen::RowVector2d(3, 3)) / 2));
  CHECK(same(result.scores.row(2), likeFirst));
  CHECK(same(result.scores.row(3), Eigen::RowVector2d(3, 3)));

  using enum DrugEvidence;
  CHECK(drugEvidence(linksOf(smallNetwork().drugMirna), result, false) == std::vector{own, own, borrowed, none});
  CHECK(drugEvidence(linksOf(smallNetwork().drugMirna), scoreSpecific(smallNetwork(), {}, true), true) ==
        std::vector{none, none, borrowed, none});
}

TEST_CASE("each carrier's share is its term of the miRDDCR score") {
  Random random(3);
  const DrugScores result = scoreMirddcr(randomNetwork(random, 5, 7, 4, 0.3), {}, false);
  const std::vector<Carrier> carriers = carriersOf(result, 2, 3);
  REQUIRE(carriers.size() == 7);
  CHECK(std::ranges::is_sorted(carriers, std::greater{}, &Carrier::share));
  for (const auto [mirna, share] : carriers) {
    CHECK(share * result.scores(2, 3) == Approx(result.drugSide(2, mirna) * result.diseaseSide(mirna, 3)));
  }
}

TEST_CASE("a path opposes or mimics a disease only when both directions are known") {
  using enum Direction;
  CHECK(prevailingDirection({up, down, unknown, down}) == down);
  CHECK(prevailingDirection({up, down, unknown}) == unknown);
  CHECK(pathEffect(down, up) == PathEffect::opposing);
  CHECK(pathEffect(down, down) == PathEffect::mimicking);
  CHECK(pathEffect(unknown, unknown) == PathEffect::unknown);
}

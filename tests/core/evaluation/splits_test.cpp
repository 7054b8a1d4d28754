#include "evaluation/splits.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "evaluation/summary.hpp"
#include "random_evidence.hpp"
#include "random_matrices.hpp"

using namespace mircause;
using Catch::Approx;

TEST_CASE("each causal pair is held out in exactly one fold, and is then not in training") {
  Random random(1);
  const Evidence evidence = testing::randomEvidence(random, 20, 12);
  for (const auto holdOut : {holdOutPairFold, holdOutDiseaseFold, holdOutMirnaFold}) {
    std::vector<Pair> seen;
    for (int fold = 0; fold < 4; ++fold) {
      const Split split = holdOut(evidence, 4, fold, 7);
      const Mask trained = causalLinks(split.training);
      for (const Pair pair : split.heldOut) CHECK(trained(pair.row, pair.column) == 0);
      seen.insert(seen.end(), split.heldOut.begin(), split.heldOut.end());
    }
    std::ranges::sort(seen);
    CHECK(seen == causalPairs(evidence));
  }
  CHECK(nonCausalLinks(holdOutPairFold(evidence, 4, 0, 7).training) == nonCausalLinks(evidence));
}

TEST_CASE("a time split hides every later row, and tests only on pairs that were not yet causal") {
  const Evidence evidence{
      2, 2, {{0, 0, true, 5}, {0, 0, true, 20}, {0, 1, false, 30}, {1, 0, true, 0}, {1, 1, true, 10}}};
  const Split split = holdOutLater(evidence, 10);
  CHECK(split.training.rows == std::vector<EvidenceRow>{{0, 0, true, 5}, {1, 0, true, 0}});
  CHECK(split.heldOut == std::vector<Pair>{{1, 1}});
}

TEST_CASE("each measure takes its own positives and negatives") {
  // One disease. 0: training; 1: held out; 2: held out and associated; 3, 4: only non-causal; 5, 6: unrelated.
  const Evidence evidence{
      7, 1, {{0, 0, true}, {1, 0, true}, {2, 0, false}, {2, 0, true}, {3, 0, false}, {4, 0, false}}};
  const Mask roles = pairRoles(evidence, holdOutPairs(evidence, {{1, 0}, {2, 0}}), 0, 1);
  const MatrixF scores{{9}, {2}, {5}, {6}, {3}, {1}, {NAN}};
  const Measures measures = assessFold(scores, roles, {}).measures;
  CHECK(*measures.auroc == 5.0 / 8);
  CHECK(*measures.withinDisease == 5.0 / 8);
  CHECK(*measures.averagePrecision == 0.5);
  CHECK(*measures.amongAssociated == 0.5);
  CHECK(*measures.againstNonCausal == 0.25);
  CHECK(*measures.againstUnrelated == 1);
}

TEST_CASE("negatives are sampled at the ratio asked for") {
  Random random(2);
  const Evidence evidence = testing::randomEvidence(random, 30, 20);
  const Split split = holdOutPairFold(evidence, 10, 0, 1);
  const Mask roles = pairRoles(evidence, split, 5, 1);
  CHECK((roles.array() >= std::uint8_t{nonCausalPair}).count() == 5 * std::ssize(split.heldOut));
}

TEST_CASE("pooling over folds counts each pair once, and the interval holds the estimate") {
  Random random(3);
  const Evidence evidence = testing::randomEvidence(random, 30, 20);
  const MatrixF scores = testing::randomMatrix(random, 30, 20).cast<float>();
  std::vector<std::shared_ptr<const FoldAssessment>> folds;
  for (int fold = 0; fold < 3; ++fold) {
    const Mask roles = pairRoles(evidence, holdOutPairFold(evidence, 3, fold, 1), 0, 1);
    folds.push_back(std::make_shared<FoldAssessment>(assessFold(scores, roles, {50, 1, fold, 3})));
  }
  const ModelAssessment summary = summariseFolds(folds);
  REQUIRE(summary.groups.size() == 3);
  CHECK(summary.groups[0].count + summary.groups[1].count + summary.groups[2].count == 600);
  CHECK(*summary.lower.auroc < *summary.measures.auroc);
  CHECK(*summary.measures.auroc < *summary.upper.auroc);
  CHECK(summary.roc.back() == Approx(1));
}

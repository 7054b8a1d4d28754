#include "evaluation/measures.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/sorting.hpp"
#include "evaluation/distributions.hpp"

using namespace mircause;
using Catch::Approx;
using Scores = std::vector<float>;

namespace {

Scores draw(Random& random, int count, int levels) {
  Scores scores(count);
  for (float& score : scores) score = static_cast<float>(random.below(levels)) - 3;
  return scores;
}

double aurocByPairs(const Scores& positives, const Scores& negatives) {
  double wins = 0;
  for (const float positive : positives) {
    for (const float negative : negatives) wins += positive > negative ? 1 : positive == negative ? 0.5 : 0;
  }
  return wins / positives.size() / negatives.size();
}

double precisionByCounting(const Scores& positives, const Scores& negatives) {
  double sum = 0;
  for (const float positive : positives) {
    const auto atLeast = [&](float score) { return score >= positive; };
    const double found = std::ranges::count_if(positives, atLeast);
    sum += found / (found + std::ranges::count_if(negatives, atLeast));
  }
  return sum / positives.size();
}

}  // namespace

TEST_CASE("AUROC and average precision equal their definitions, with and without ties") {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const int levels = trial % 2 ? 1 + trial / 8 : 100'000;
    const Scores positives = draw(random, 1 + random.below(30), levels);
    const Scores negatives = draw(random, 1 + random.below(90), levels);
    const Tally counted = tally(positives, negatives);
    CHECK(auroc(counted) == Approx(aurocByPairs(positives, negatives)).margin(1e-12));
    CHECK(averagePrecision(counted) == Approx(precisionByCounting(positives, negatives)));
    CHECK(rankSumTest(sorted(positives), sorted(negatives)).effect == Approx(auroc(counted)).margin(1e-12));
    CHECK(hitsInTop(counted, 1000) == positives.size());
  }
}

TEST_CASE("a tie across the cut gives its share of hits, and a slope in the ROC curve") {
  const Tally counted = tally(Scores{9, 5}, Scores{7, 5, 5, 5, 1});
  CHECK(hitsInTop(counted, 2) == 1);
  CHECK(hitsInTop(counted, 4) == 1.5);
  CHECK(rocCurve(counted, std::vector{0.0, 0.2, 0.5, 1.0}) == std::vector{0.5, 0.5, 0.75, 1.0});
  CHECK(precisionCurve(counted, std::vector{0.0, 0.5, 1.0}) == std::vector{1.0, 1.0, 2.0 / 6});
}

TEST_CASE("the bootstrap's spread is the standard error of AUROC") {
  Random random(2);
  const Tally counted = tally(draw(random, 200, 100'000), draw(random, 300, 100'000));
  double squares = 0;
  for (int replicate = 0; replicate < 400; ++replicate) {
    squares += std::pow(auroc(resample(counted, random)) - auroc(counted), 2);
  }
  CHECK(std::sqrt(squares / 400) == Approx(std::sqrt(501.0 / (12 * 200 * 300))).epsilon(0.15));
}

TEST_CASE("the rank-sum test matches its formula, and does not underflow") {
  // U = 19 of 20, variance = 20 / 12 x (10 - 24 / 72).
  const RankSum small = rankSumTest(Scores{4, 4, 5, 6, 7}, Scores{1, 2, 3, 4});
  CHECK(small.z == Approx(8.5 / std::sqrt(20.0 / 12 * (10 - 24.0 / 72))));
  CHECK(std::pow(10, small.log10P) == Approx(std::erfc(small.z / std::sqrt(2))));

  const RankSum huge = rankSumTest(Scores(5000, 1), Scores(5000, 0));
  CHECK(huge.z == Approx(std::sqrt(9999.0)));
  CHECK(huge.log10P == Approx(-2173.35).margin(0.01));
  CHECK(rankSumTest(Scores(3, 1), Scores(4, 1)).log10P == 0);
}

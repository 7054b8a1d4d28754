#include "similarity/profiles.hpp"

#include "base/error.hpp"
#include "checks.hpp"
#include "similarity/hypergeometric.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

Profiles table(const Matrix& values) { return {Names(values.cols()), values}; }

double tanimoto(const Eigen::RowVectorXd& a, const Eigen::RowVectorXd& b) {
  return a.dot(b) / (a.squaredNorm() + b.squaredNorm() - a.dot(b));
}

double choose(int all, int chosen) {
  double ways = chosen < 0 || chosen > all ? 0 : 1;
  for (int step = 1; step <= chosen; ++step) ways *= (all - chosen + step) / static_cast<double>(step);
  return ways;
}

}  // namespace

TEST_CASE("counts take a logarithm and scaled values do not") {
  Random random(8);
  const Matrix counts = 1000 * randomMatrix(random, 12, 7);
  const Matrix logs = counts.array().log1p();
  const auto ofLogs = [&](int a, int b) { return tanimoto(logs.row(a), logs.row(b)); };
  const auto ofCounts = [&](int a, int b) { return tanimoto(counts.row(a), counts.row(b)); };
  CHECK(cellsAre(expressionSimilarity(table(counts), ExpressionScale::automatic), ofLogs));
  CHECK(cellsAre(expressionSimilarity(table(logs), ExpressionScale::automatic), ofLogs));
  CHECK(cellsAre(expressionSimilarity(table(counts), ExpressionScale::asGiven), ofCounts));
  CHECK(cellsAre(expressionSimilarity(table(1e300 * counts), ExpressionScale::asGiven), ofCounts));

  const Profiles centred = table(Matrix{{-1, 100}});
  CHECK(resolveScale(centred, ExpressionScale::automatic) == ExpressionScale::asGiven);
  CHECK_THROWS_AS(expressionSimilarity(centred, ExpressionScale::log), Error);
}

TEST_CASE("missing expression is not zero expression") {
  const Matrix values{{1, 2, 3}, {1, NAN, 3}, {NAN, NAN, NAN}, {0, 0, 0}, {0, 0, 0}, {-1, -2, -3}};
  const Matrix similarity = expressionSimilarity(table(values), ExpressionScale::asGiven);
  CHECK(near(similarity(0, 1), 1));
  CHECK(similarity.array().isNaN().count() == 11);
  CHECK(std::isnan(similarity(2, 0)));
  CHECK(similarity(3, 4) == 0);
  CHECK(similarity(3, 3) == 1);
  CHECK(similarity(0, 5) == 0);
  CHECK(expressionSimilarity(table(Matrix(2, 0)), ExpressionScale::automatic).array().isNaN().count() == 4);
}

TEST_CASE("pathways count only where enough miRNAs are enriched") {
  const Profiles pValues = table(Matrix{{1e-2, 1e-3, 1e-4}, {1e-3, 0, 0.05}, {NAN, 1e-2, 1}, {NAN, NAN, NAN}});
  const Matrix logs{{2, 3}, {3, 4}, {0, 2}};
  CHECK(cellsAre(pathwaySimilarity(pValues, {.minMirnas = 2}),
                 [&](int a, int b) { return a == 3 || b == 3 ? NAN : tanimoto(logs.row(a), logs.row(b)); }));
  CHECK(pathwaySimilarity(pValues, {.minMirnas = 4}).array().isNaN().count() == 16);
}

TEST_CASE("the hypergeometric tail equals the sum of its terms") {
  for (const int population : {0, 1, 7, 24}) {
    const HypergeometricTest test(population);
    int wrong = 0;
    for (int sizeA = 0; sizeA <= population; ++sizeA) {
      for (int sizeB = 0; sizeB <= population; ++sizeB) {
        double tail = 0;
        for (int overlap = std::min(sizeA, sizeB); overlap >= 0; --overlap) {
          tail += choose(sizeA, overlap) * choose(population - sizeA, sizeB - overlap) / choose(population, sizeB);
          wrong += near(test.upperTail(overlap, sizeA, sizeB), tail) ? 0 : 1;
        }
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("the hypergeometric tail neither underflows nor overflows") {
  const HypergeometricTest test(20'000);
  CHECK(near(test.logUpperTail(5000, 5000, 5000), std::lgamma(5001) + std::lgamma(15'001) - std::lgamma(20'001)));
  CHECK(test.upperTail(5000, 5000, 5000) > 0);
  CHECK(test.upperTail(1, 10'000, 10'000) == 1);
  CHECK(test.logUpperTail(4, 3, 9) == -INFINITY);
}

TEST_CASE("enrichment joins genes by name, within the genes of the gene sets") {
  const Sets targets{{"A", "B", "C", "Z"}, {{1, 2, 3}, {0, 3}, {}}};
  const Sets geneSets{{"B", "C", "D", "E", "F"}, {{0, 1}, {1, 2, 3}, {4}}};
  const Matrix pValues = pathwayEnrichment(targets, geneSets).values;
  CHECK(near(pValues(0, 0), 0.1));
  CHECK(near(pValues(0, 1), 0.9));
  CHECK(pValues(0, 2) == 1);
  CHECK(pValues.bottomRows(2).array().isNaN().all());
}

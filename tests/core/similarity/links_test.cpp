#include "checks.hpp"
#include "similarity/functional.hpp"
#include "similarity/gaussian.hpp"

using namespace mircause;
using namespace mircause::testing;

TEST_CASE("the Gaussian kernel leaves rows without links out of its mean") {
  Random random(5);
  Mask links = randomMask(random, 20, 15, 0.3);
  links.col(0).setOnes();
  links.topRows(2).setZero();
  const Matrix profiles = links.cast<double>();
  CHECK(cellsAre(gaussianSimilarity(links), [&](int a, int b) {
    return a < 2 || b < 2 ? NAN : std::exp(-(profiles.row(a) - profiles.row(b)).squaredNorm() / (profiles.sum() / 18));
  }));
  CHECK(gaussianSimilarity(Mask::Zero(3, 2)).array().isNaN().count() == 9);
  CHECK(gaussianSimilarity(Mask::Ones(1, 1))(0, 0) == 1);
}

TEST_CASE("the best-match average follows its definition") {
  Random random(6);
  const Mask links = randomMask(random, 25, 9, 0.2);
  const Matrix similarity = randomMatrix(random, 9, 9);
  const SetList linked = linkedColumns(links);
  const auto sumOfBest = [&](int from, int to) {
    double sum = 0;
    for (const int column : linked[to]) sum += similarity(linked[from], column).maxCoeff();
    return sum;
  };
  CHECK(cellsAre(bestMatchSimilarity(links, similarity), [&](int a, int b) {
    if (linked[a].empty() || linked[b].empty()) return double{NAN};
    return (sumOfBest(a, b) + sumOfBest(b, a)) / static_cast<double>(linked[a].size() + linked[b].size());
  }));
}

TEST_CASE("a column without data matches only itself") {
  const Matrix similarity = bestMatchSimilarity(Mask{{1, 0}, {1, 1}, {0, 1}}, Matrix{{1, NAN}, {NAN, NAN}});
  CHECK(near(similarity(1, 2), 2.0 / 3));
  CHECK(similarity(0, 2) == 0);
  CHECK(similarity(2, 2) == 1);
}

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "random_matrices.hpp"
#include "scoring/mdcap.hpp"
#include "scoring/popularity.hpp"
#include "similarity/gaussian.hpp"

using namespace mircause;

namespace {

double bestMatches(const Mask& links, const Matrix& diseases, Index from, Index to) {
  double sum = 0;
  for (Index one = 0; one < links.cols(); ++one) {
    double best = 0;
    for (Index other = 0; other < links.cols(); ++other) {
      if (links(from, one) && links(to, other)) best = std::max(best, diseases(one, other));
    }
    sum += best;
  }
  return sum;
}

/// One side of MDCAP as its paper states it, iterated to convergence.
Matrix iteratedSide(Matrix network, const Mask& links, double share) {
  const Matrix y = links.cast<double>();
  const Matrix kernel = gaussianSimilarity(links);
  for (Index a = 0; a < y.rows(); ++a) {
    for (Index b = 0; b < y.rows(); ++b) {
      if (network(a, b) == 0 && !std::isnan(kernel(a, b))) network(a, b) = kernel(a, b);
      const double shared = y.row(a).dot(y.row(b));
      const double overlap = shared > 0 ? shared / std::min(y.row(a).sum(), y.row(b).sum()) : 0;
      network(a, b) *= a == b ? 0 : (1 + overlap) * std::max(y.row(a).sum(), y.row(b).sum());
    }
  }
  for (auto column : network.colwise()) {
    if (column.sum() > 0) column /= column.sum();
  }
  Matrix scores = y;
  for (int step = 0; step < 50; ++step) scores = (share * network.lazyProduct(scores) + (1 - share) * y).eval();
  return scores;
}

}  // namespace

TEST_CASE("Popularity is the product of the two degrees, each with a half added") {
  CHECK(popularityScores(Mask{{1, 1, 0}, {1, 0, 0}}) == MatrixF{{6.25F, 3.75F, 1.25F}, {3.75F, 2.25F, 0.75F}});
}

TEST_CASE("MDCAP equals its iteration, also for names with no link") {
  Random random(1);
  Mask links = testing::randomMask(random, 9, 7, 0.3);
  links.row(2).setZero();
  links.col(4).setZero();
  Matrix diseases = testing::randomMatrix(random, 7, 7);
  diseases = (diseases + diseases.transpose()).eval().unaryExpr([](double sum) { return std::max(sum - 1, 0.0); });
  diseases.diagonal().setOnes();
  const Matrix mirnas = Matrix::NullaryExpr(9, 9, [&](Index a, Index b) {
    const int degrees = links.row(a).cast<int>().sum() + links.row(b).cast<int>().sum();
    return (bestMatches(links, diseases, a, b) + bestMatches(links, diseases, b, a)) / std::max(degrees, 1);
  });

  const MdcapScores scores = mdcapScores(links, diseases, {.propagation = 0.6, .mirnaWeight = 0.7});
  const Matrix mirnaSide = 0.7 * iteratedSide(mirnas, links, 0.6);
  const Matrix diseaseSide = 0.3 * iteratedSide(diseases, links.transpose(), 0.6).transpose();
  CHECK(scores.mirnaSide.cast<double>().isApprox(mirnaSide, 1e-6));
  CHECK(scores.diseaseSide.cast<double>().isApprox(diseaseSide, 1e-6));
}

TEST_CASE("MDCAP treats a disease similarity with no data as none") {
  Random random(2);
  const Mask links = testing::randomMask(random, 6, 5, 0.4);
  const MdcapScores without = mdcapScores(links, {});
  const MdcapScores unknown = mdcapScores(links, Matrix::Constant(5, 5, NAN));
  CHECK(without.mirnaSide == unknown.mirnaSide);
  CHECK(without.diseaseSide == unknown.diseaseSide);
}

TEST_CASE("MDCAP is finite with no links, one pair or every pair") {
  for (const Mask& links : std::vector<Mask>{Mask::Zero(3, 2), Mask::Ones(1, 1), Mask::Ones(3, 4)}) {
    const MdcapScores scores = mdcapScores(links, {});
    CHECK((scores.mirnaSide + scores.diseaseSide).allFinite());
  }
}

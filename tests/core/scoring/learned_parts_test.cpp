#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/linear_algebra.hpp"
#include "random_evidence.hpp"
#include "random_matrices.hpp"
#include "scoring/learned/link_patterns.hpp"
#include "scoring/learned/neighbours.hpp"
#include "scoring/learned/training_pairs.hpp"

using namespace mircause;
using Catch::Approx;

namespace {

/// Fits the ridge regression for one cell.
double refitted(const Mask& links, Index row, Index column, double penalty) {
  Matrix others = links.cast<double>();
  others.col(column).setZero();
  const Matrix query = others.row(row);
  others.row(row).setZero();
  const Matrix predictors = others.transpose();
  const Matrix system = gram(predictors) + penalty * Matrix::Identity(links.cols(), links.cols());
  const Matrix target = links.col(column).cast<double>();
  return multiply(query, solvePositive(system, multiply(predictors, target)))(0, 0);
}

std::vector<int> indices(const WeightedList& list) {
  std::vector<int> result;
  for (const WeightedIndex& item : list) result.push_back(item.index);
  return result;
}

}  // namespace

TEST_CASE("Link patterns equal a regression refitted for each cell, whichever side is longer") {
  Random random(1);
  for (const Mask& links : {testing::randomMask(random, 8, 5, 0.4), testing::randomMask(random, 4, 9, 0.4)}) {
    const MatrixF patterns = linkPatterns(links, 2);
    for (Index row = 0; row < links.rows(); ++row) {
      for (Index column = 0; column < links.cols(); ++column) {
        CHECK(patterns(row, column) == Approx(refitted(links, row, column, 2)).margin(1e-5));
      }
    }
  }
}

TEST_CASE("Nearest neighbours leave out the name itself and missing data, and keep ties together") {
  const MatrixF similarity{{1, 0.9F, NAN, 0.5F, 0.5F, 0.3F}, {NAN, NAN, NAN, NAN, NAN, NAN}};
  const WeightedLists byLead = nearestByLead(similarity, 2);
  REQUIRE(indices(byLead[0]) == std::vector{1, 3, 4});
  CHECK(byLead[0][0].weight == Approx(0.6));
  CHECK(byLead[0][1].weight == Approx(0.2));
  CHECK(byLead[1].empty());
  CHECK(nearestBySquare(similarity, 1)[0][0].weight == Approx(0.81));
  CHECK(nearestBySquare(100 * similarity, 2)[0][1].weight == Approx(25.0 / 81));
}

TEST_CASE("A network gives all of a node's neighbours, unless they are a crowd") {
  CHECK(nearestByLead(MatrixF::Ones(1, 50), 20)[0].size() == 49);
  CHECK(nearestByLead(MatrixF::Ones(1, crowd + 2), 20)[0].empty());
}

TEST_CASE("Papers share their focus among their rows, and join the names in their non-causal rows") {
  const Evidence evidence{
      3, 1, {{0, 0, false, 0}, {0, 0, false, 5}, {1, 0, false, 5}, {1, 0, true, 9}, {2, 0, true, 9}}};
  const Literature literature = literatureOf(evidence, false);
  CHECK(literature.links.ofMirna == std::vector<float>{1, 1, 0});
  CHECK(literature.reports.ofMirna == std::vector<float>{2, 1, 0});
  CHECK(literature.focus.ofMirna == std::vector<float>{1.5, 0.5, 0});
  const WeightedLists together = reportedTogether(namesByPaper(evidence, &EvidenceRow::mirna), 3);
  CHECK(indices(together[1]) == std::vector{0});
  CHECK(together[2].empty());
}

TEST_CASE("Training pairs stand for all pairs whose names have another link") {
  Random random(1);
  Evidence evidence = testing::randomEvidence(random, 200, 120);
  std::erase_if(evidence.rows, [](const EvidenceRow& row) { return row.mirna < 2 || row.pmid > 100; });
  evidence.rows.insert(evidence.rows.begin(), {1, 0, true, 50});
  const Mask links = causalLinks(evidence);
  const Eigen::ArrayXi ofMirna = links.cast<int>().rowwise().sum();
  const Eigen::ArrayXi ofDisease = links.cast<int>().colwise().sum();

  double negatives = 0;
  int misfits = 0;
  const std::vector<TrainingPair> pairs = trainingPairs(evidence, {}, 1);
  for (const auto& [pair, causal, weight] : pairs) {
    const int own = links(pair.row, pair.column);
    if (causal != (own == 1) || ofMirna[pair.row] == own || ofDisease[pair.column] == own) ++misfits;
    if (!causal) negatives += weight;
  }
  CHECK(misfits == 0);
  const auto eligible = static_cast<double>((ofMirna > 0).count() * (ofDisease > 0).count() - ofMirna.sum());
  CHECK(static_cast<double>(pairs.size()) < eligible / 2);
  CHECK(negatives == Approx(eligible).epsilon(0.02));
}

TEST_CASE("Later discoveries weigh more, and undated ones in between") {
  const Evidence evidence{2, 2, {{0, 0, true, 1}, {0, 0, true, 99}, {0, 1, true, 2}, {1, 0, true, 0}, {1, 1, true, 3}}};
  LearnedOptions options;
  const std::vector<TrainingPair> pairs = trainingPairs(evidence, options, 1);
  REQUIRE(pairs.size() == 4);
  CHECK(std::ranges::is_sorted(pairs, {}, &TrainingPair::weight));
  CHECK(pairs[2].weight == Approx(1));
  options.favourRecent = false;
  for (const TrainingPair& pair : trainingPairs(evidence, options, 1)) CHECK(pair.weight == Approx(1));
}

TEST_CASE("Traits come from names, loci, sets and profiles") {
  Study study;
  study.mirnas = {"mir-1", "mir-1-1", "mir-1-2", "mir-2"};
  study.mirnaInfo = {{"mir-1", "mir-1", {}, {}},
                     {"mir-1", "mir-1", {}, {{"chr1", 100, 180, true}}},
                     {"mir-1", "mir-1", {}, {{"chr1", 300, 380, false}}},
                     {"mir-2", "mir-2", {}, {{"chr1", 9000, 9080, true}}}};
  study.targets = Sets{{"A", "B"}, {{0, 1}, {}, {}, {0}}};
  study.expression = Profiles{{"a", "b"}, Matrix{{3, NAN}, {NAN, NAN}, {0, 0}, {1, 1}}};

  const MirnaTraits traits = mirnaTraits(study);
  using Lists = std::vector<std::vector<int>>;
  CHECK(traits.relatives.at("twins") == Lists{{}, {2}, {1}, {}});
  CHECK(traits.relatives.at("family") == Lists{{1, 2}, {0, 2}, {0, 1}, {}});
  CHECK(traits.relatives.at("cluster") == Lists{{}, {3}, {}, {1}});
  CHECK(traits.measures.at("targets")[0] == Approx(std::log(3)));
  CHECK(std::isnan(traits.measures.at("targets")[1]));
  CHECK(traits.measures.at("expression")[0] == Approx(std::log(4)));
  CHECK(std::isnan(traits.measures.at("expression")[1]));
  CHECK_FALSE(traits.measures.contains("tfs"));
}

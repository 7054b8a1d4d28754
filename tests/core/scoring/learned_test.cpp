#include "scoring/learned.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "random_evidence.hpp"
#include "scoring/popularity.hpp"

using namespace mircause;
using Catch::Approx;

namespace {

constexpr int mirnas = 45;
constexpr int diseases = 30;
constexpr LearnedOptions quick{
    .mirnaNeighbours = 10,
    .classifier = {.networks = 2, .hiddenUnits = 4, .steps = 60, .batchSize = 128, .learningRate = 0.03}};

/// Names are alike if they are equal modulo 3, as in randomEvidence().
MatrixF blocks(int size) {
  return MatrixF::NullaryExpr(size, size, [](Index a, Index b) { return a % 3 == b % 3 ? 0.9F : 0.1F; });
}

SideData plantedSide() {
  SideData side;
  side.views["sequence"] = blocks(mirnas);
  side.diseases = blocks(diseases);
  for (int mirna = 0; mirna < mirnas; ++mirna) {
    side.traits.measures["targets"].push_back(mirna % 5 == 0 ? NAN : static_cast<float>(mirna % 7));
    side.traits.relatives["family"].push_back({(mirna + 3) % mirnas});
  }
  return side;
}

Evidence plantedEvidence() {
  Random random(1);
  return testing::randomEvidence(random, mirnas, diseases);
}

/// How much higher one name's scores are, on average, with the names of its own block than with the others.
float blockLead(const Eigen::VectorXf& scores, int name) {
  float lead = 0;
  for (int other = 0; other < scores.size(); ++other) lead += scores[other] * (other % 3 == name % 3 ? 3.0F : -1.5F);
  return lead / static_cast<float>(scores.size());
}

}  // namespace

TEST_CASE("A known pair's features are those it would have if it were hidden") {
  Evidence evidence = plantedEvidence();
  // With one date for all causal rows, hiding some leaves the recency of the others as it is.
  for (EvidenceRow& row : evidence.rows) row.pmid = row.causal ? 500 : row.pmid;
  const FeatureSources whole = featureSources(evidence, plantedSide(), quick);
  int checked = 0;
  for (std::size_t index = 0; index < evidence.rows.size(); index += 20) {
    const EvidenceRow row = evidence.rows[index];
    if (!row.causal) continue;
    Evidence hidden = evidence;
    std::erase(hidden.rows, row);
    const MatrixF expected = pairFeatures(featureSources(hidden, plantedSide(), quick), row.mirna).values;
    const MatrixF actual = pairFeatures(whole, row.mirna).values;
    CHECK((actual - expected).row(row.disease).cwiseAbs().maxCoeff() < 1e-5);
    ++checked;
  }
  CHECK(checked >= 5);
}

TEST_CASE("The learned model finds planted blocks, also for a miRNA and a disease with no row") {
  Evidence evidence = plantedEvidence();
  std::erase_if(evidence.rows, [](const EvidenceRow& row) { return row.mirna == 0 || row.disease == 1; });
  const MatrixF scores = trainLearned(evidence, plantedSide(), quick, 1).scores;
  CHECK(blockLead(scores.row(5), 5) > 1);
  CHECK(blockLead(scores.row(0), 0) > 0.2);
  CHECK(blockLead(scores.col(1), 1) > 0.2);
  // Having no link is no reason to rank high.
  CHECK(scores.row(0).mean() < scores.mean());
  CHECK(scores.col(1).mean() < scores.mean());
}

TEST_CASE("Contributions add up to the score from a baseline that all pairs share") {
  const LearnedModel model = trainLearned(plantedEvidence(), plantedSide(), quick, 1);
  const double baseline = explainLearned(model, {0, 0}).front().value;
  for (int mirna = 0; mirna < mirnas; mirna += 2) {
    const Pair pair{mirna, mirna * 7 % diseases};
    const std::vector<Contribution> parts = explainLearned(model, pair);
    double sum = 0;
    for (const Contribution& part : parts) sum += part.value;
    CHECK(sum == Approx(model.scores(pair.row, pair.column)).margin(1e-12).epsilon(0));
    CHECK(parts.front().value == Approx(baseline).margin(1e-4));
    CHECK(parts.size() == 11);
  }
}

TEST_CASE("An explanation names only the kinds of evidence that the study has") {
  const Evidence evidence{2, 2, {{0, 0, true}, {0, 1, true}, {1, 0, true}}};
  Names names;
  for (const Contribution& part : explainLearned(trainLearned(evidence, {}, quick, 1), {1, 1})) {
    names.push_back(part.name);
  }
  CHECK(names == Names{"baseline", "mirnaPopularity", "diseasePopularity", "linkPatterns"});
}

TEST_CASE("One seed gives one learned model") {
  const auto scores = [](Seed seed) { return trainLearned(plantedEvidence(), {}, quick, seed).scores; };
  const MatrixF first = scores(1);
  CHECK(first == scores(1));
  CHECK(first != scores(2));
}

TEST_CASE("With a handful of pairs the learned model is close to popularity") {
  const Evidence evidence{4, 4, {{0, 0, true}, {0, 1, true}, {0, 2, true}, {1, 0, true}, {1, 1, true}, {2, 0, true}}};
  const MatrixF popularity = popularityScores(causalLinks(evidence)).array().log();
  const MatrixF gaps = trainLearned(evidence, {}, quick, 1).scores - popularity;
  for (const Pair pair : {Pair{1, 2}, {2, 1}, {2, 2}, {3, 0}, {0, 3}}) {
    CHECK(gaps(pair.row, pair.column) == Approx(gaps(3, 3)).margin(0.1));
  }
}

TEST_CASE("Degenerate studies get finite scores and explanations") {
  const std::vector<Evidence> studies{
      {1, 1, {{0, 0, true}}},
      {3, 2, {}},
      {2, 2, {{0, 1, false, 7}}},
      {3, 1, {{0, 0, true, 4}, {1, 0, true, 4}}},
      {2, 2, {{0, 0, true}, {0, 1, true}, {1, 0, true}, {1, 1, true}}},
  };
  for (const Evidence& evidence : studies) {
    SideData side;
    side.views["unknown"] = MatrixF::Constant(evidence.mirnas, evidence.mirnas, NAN);
    side.views["identical"] = MatrixF::Ones(evidence.mirnas, evidence.mirnas);
    side.diseases = MatrixF::Zero(evidence.diseases, evidence.diseases);
    side.traits.measures["unknown"].assign(evidence.mirnas, NAN);
    const LearnedModel model = trainLearned(evidence, side, quick, 1);
    CHECK(model.scores.allFinite());
    for (const Contribution& part : explainLearned(model, {0, 0})) CHECK(std::isfinite(part.value));
  }
  CHECK(trainLearned({}, {}, quick, 1).scores.size() == 0);
}

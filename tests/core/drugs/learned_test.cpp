#include "drugs/learned.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "base/error.hpp"
#include "drugs/assessment.hpp"
#include "drugs/specific.hpp"
#include "networks.hpp"

using namespace mircause;
using namespace mircause::testing;
using Catch::Approx;

namespace {

constexpr int drugs = 40;
constexpr int diseases = 16;
constexpr int classes = 4;

/// Each class of drugs is linked to most diseases of its class. Drugs of a class are alike by `resemblance`.
struct Planted {
  DrugTraits traits;
  Mask links;

  explicit Planted(float resemblance) {
    Random random(5);
    DrugNetwork network = randomNetwork(random, drugs, 6, diseases, 0.1);
    links = randomMask(random, drugs, diseases, 0.9);
    network.drugSimilarity = 0.1 * network.drugSimilarity + MatrixF::Identity(drugs, drugs);
    for (int drug = 0; drug < drugs; ++drug) {
      for (int other = drug % classes; other < drugs; other += classes) {
        network.drugSimilarity(drug, other) += resemblance;
      }
      for (int disease = 0; disease < diseases; ++disease) links(drug, disease) &= drug % classes == disease % classes;
    }
    traits = drugTraits(network, scoreSpecific(network, {}, false), false);
  }
};

const std::vector<int> tested = {0, 1, 2, 3, 4, 5, 6, 7};

}  // namespace

TEST_CASE("held-out drugs are ranked from similar drugs, and their own links cannot leak in") {
  Planted planted(0.6);
  const Matrix scores = learnFromOtherDrugs(planted.traits, planted.links, tested, 1);
  CHECK(assessDrugScores(scores, planted.links.topRows(8), Mask::Zero(8, diseases)).measures.withinDrug > 0.9);
  planted.links.topRows(8).setOnes();
  CHECK(learnFromOtherDrugs(planted.traits, planted.links, tested, 1) == scores);
}

TEST_CASE("a drug's own links point to diseases that go with them") {
  const Planted planted(0);
  Mask known = planted.links;
  known.topLeftCorner(8, classes).setZero();
  const Matrix scores = learnDrugDiseases(planted.traits, known, tested, 1);
  CHECK(assessDrugScores(scores, planted.links.topRows(8), known.topRows(8)).measures.withinDrug > 0.9);
}

TEST_CASE("learning from one link is finite, and from none is refused") {
  const Planted planted(0.6);
  Mask known = Mask::Zero(drugs, diseases);
  CHECK_THROWS_AS(learnDrugDiseases(planted.traits, known, tested, 1), Error);
  known(1, 1) = 1;
  CHECK(learnDrugDiseases(planted.traits, known, tested, 1).allFinite());
}

TEST_CASE("folds hold each drug once, and never all of those with links") {
  Mask known = Mask::Zero(11, 2);
  known(3, 0) = known(8, 1) = 1;
  for (Seed seed = 0; seed < 20; ++seed) {
    std::vector<int> times(11);
    for (int fold = 0; fold < 3; ++fold) {
      const std::vector<int> members = drugFold(known, 3, fold, seed);
      for (const int drug : members) ++times[drug];
      CHECK(known(members, Eigen::placeholders::all).count() < 2);
    }
    CHECK(times == std::vector(11, 1));
  }
}

TEST_CASE("drugs are measured one by one and pooled, without the ignored pairs") {
  const Matrix scores{{9, 3, 2, 1}, {5, 5, 0, 0}, {0, 0, 0, 0}};
  const Mask gold{{1, 0, 1, 0}, {1, 0, 0, 0}, {0, 0, 0, 0}};
  Mask ignored = Mask::Zero(3, 4);
  ignored(0, 0) = 1;
  const DrugAssessment result = assessDrugScores(scores, gold, ignored);
  CHECK(result.drugAurocs == std::vector<std::optional<double>>{0.5, 2.5 / 3, std::nullopt});
  CHECK(result.measures.withinDrug == Approx(2.0 / 3));
  CHECK(result.measures.auroc == Approx((8.5 + 7) / 18));
  CHECK(result.measures.averagePrecision == Approx(0.5));
  CHECK(result.histogram[10] + result.histogram[16] == 2);
  CHECK(assessDrugScores(scores, gold, gold).measures.drugsMeasured == 0);
}

TEST_CASE("a top ten is shared whatever its order") {
  Matrix scores = Eigen::RowVectorXd::LinSpaced(12, 12, 1).replicate(3, 1);
  scores(1, 9) = 20;
  scores(2, 11) = 20;
  CHECK(assessDrugScores(scores, Mask::Identity(3, 12), Mask::Zero(3, 12)).measures.sharedTopTen == 2);
}

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "pipeline/evaluation.hpp"
#include "pipeline/explanation.hpp"
#include "pipeline/memory.hpp"
#include "random_evidence.hpp"
#include "random_matrices.hpp"

using namespace mircause;

namespace {

Names numbered(const std::string& stem, int count) {
  Names names;
  for (int number = 0; number < count; ++number) names.push_back(stem + std::to_string(100 + number));
  return names;
}

Matrix randomSimilarity(Random& random, int size) {
  const Matrix half = testing::randomMatrix(random, size, size) / 2;
  return half + half.transpose();
}

Study randomStudy(Seed seed, int mirnas = 15, int diseases = 9) {
  Random random(seed);
  Study study{numbered("m", mirnas), numbered("d", diseases), testing::randomEvidence(random, mirnas, diseases)};
  study.mirnaInfo.resize(mirnas);
  study.views = {{"own", randomSimilarity(random, mirnas)}};
  study.diseaseSimilarities = {{"diseases", randomSimilarity(random, diseases) / 5}};
  return study;
}

Options quick(Model model, bool tune = false) {
  Options options{.model = model, .tune = tune, .tuningFolds = 2, .embedding = {.walksPerNode = 3, .dimensions = 8}};
  options.learned.classifier.steps = 10;
  options.learned.classifier.networks = 1;
  return options;
}

MatrixF scoresOf(const Study& study, const Options& options) {
  Cache cache;
  Job job(cache);
  return job.get(predictionTable(job, StudyStages(study), options).ranking)->scores;
}

/// The scores that an evaluation on the study's test pairs measures.
MatrixF scoresUnderTest(const Study& study, const Options& options) {
  Cache cache;
  Job job(cache);
  const StudyStages stages(study);
  return *job.get(modelScores(job, stages, field<&Split::training>(splitsOf(job, stages, options, {}).at(0)), options));
}

/// `study` with `count` more causal pairs, which are also its test pairs.
Study withHeldOut(Study study, Seed seed, int count) {
  Random random(seed);
  Mask taken = causalLinks(study.evidence);
  study.test.emplace();
  while (std::ssize(*study.test) < count) {
    const Pair pair{static_cast<int>(random.below(taken.rows())), static_cast<int>(random.below(taken.cols()))};
    if (std::exchange(taken(pair.row, pair.column), 1)) continue;
    study.test->push_back(pair);
    study.evidence.rows.push_back({pair.row, pair.column, true, 2000});
  }
  std::ranges::sort(*study.test);
  std::ranges::sort(study.evidence.rows);
  return study;
}

const auto everyModel = {Model::learned, Model::dniMdcap, Model::mdcap, Model::popularity};

}  // namespace

TEST_CASE("changing the held-out pairs changes no score, for every model and for tuning") {
  const Options options = GENERATE(quick(Model::learned), quick(Model::dniMdcap), quick(Model::dniMdcap, true),
                                   quick(Model::mdcap), quick(Model::popularity));
  const Study study = randomStudy(1);
  const MatrixF unaware = scoresOf(study, options);
  CHECK(scoresUnderTest(withHeldOut(study, 2, 6), options) == unaware);
  CHECK(scoresUnderTest(withHeldOut(study, 3, 11), options) == unaware);
  CHECK(scoresOf(withHeldOut(study, 2, 6), options) != unaware);
}

TEST_CASE("contributions add up to the score") {
  const StudyStages study(randomStudy(4));
  Cache cache;
  for (const Model model : everyModel) {
    for (const char* mirna : {"m100", "m107", "m114"}) {
      Job job(cache);
      const Explanation why = explain(job, study, quick(model), mirna, "d103");
      double sum = 0;
      for (const Contribution& part : why.contributions) sum += part.value;
      CHECK(sum == Catch::Approx(why.pair.score).margin(1e-4));
      for (const SupportingPair& known : why.support) CHECK((known.mirna == mirna) != (known.disease == "d103"));
    }
  }
}

TEST_CASE("only the ratios of the weights matter") {
  Options options = quick(Model::dniMdcap), scaled = options;
  options.views = {{"own", {.weight = 3}}, {"gaussian", {.weight = 1}}};
  scaled.views = {{"own", {.weight = 0.6}}, {"gaussian", {.weight = 0.2}}};
  CHECK(scoresOf(randomStudy(5), options).isApprox(scoresOf(randomStudy(5), scaled), 1e-6F));
}

TEST_CASE("a matrix and its transpose give the same smoothing") {
  Study study = randomStudy(6), turned = study;
  Random random(6);
  study.views = {{"own", testing::randomMatrix(random, 15, 15) / 8, true}};
  turned.views = {{"own", study.views[0].values.transpose(), true}};
  CHECK(scoresOf(study, quick(Model::dniMdcap)) == scoresOf(turned, quick(Model::dniMdcap)));
}

TEST_CASE("scores are finite down to one pair, and with views that have no data") {
  for (const auto& [mirnas, diseases] : {std::pair{1, 1}, {1, 4}, {4, 1}, {3, 3}}) {
    Study study = randomStudy(7, mirnas, diseases);
    study.evidence.rows = {{0, 0, true}};
    study.views[0].values.setConstant(NAN);
    for (const Model model : everyModel) CHECK(scoresOf(study, quick(model)).allFinite());
  }
}

TEST_CASE("tuning never does worse on its own folds, and gives weights in steps of 0.05") {
  const StudyStages study(randomStudy(8));
  Cache cache;
  Job job(cache);
  const Tuned tuned = tuneDni(job, study, study.part(study->evidence), quick(Model::dniMdcap, true));
  CHECK(tuned.report.after > tuned.report.before);
  for (const auto& [name, view] : tuned.options.views) {
    CHECK(std::remainder(view.weight.value_or(0), 0.05) == Catch::Approx(0).margin(1e-12));
  }
}

TEST_CASE("fewer workers are planned where memory is short, and a study that cannot fit is refused") {
  const Study study{numbered("m", 2700), numbered("d", 2400)};
  const MemoryNeed need = memoryNeed(study);
  CHECK(workersThatFit(study, need.coordinator + 2.5 * need.worker) == 2);
  CHECK_THROWS_WITH(workersThatFit(study, need.coordinator), Catch::Matchers::ContainsSubstring("Use fewer miRNAs"));
}

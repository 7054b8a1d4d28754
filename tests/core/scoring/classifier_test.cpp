#include "scoring/classifier.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "random_matrices.hpp"

using namespace mircause;
using Catch::Approx;

namespace {

constexpr ClassifierOptions linear{
    .networks = 1, .hiddenUnits = 0, .linearPenalty = 0, .steps = 300, .learningRate = 0.05};
constexpr ClassifierOptions curved{
    .networks = 2, .linearPenalty = 1, .networkPenalty = 1, .steps = 200, .batchSize = 64, .learningRate = 0.05};

/// Each point as a positive and as a negative, weighted so that its log-odds are exactly `truth(x, y)`.
template <class Truth>
Examples examplesOf(Truth truth) {
  constexpr int points = 100;
  Random random(1);
  Examples examples;
  const MatrixF places = 2 * testing::randomMatrix(random, points, 2).cast<float>().array() - 1;
  examples.features = places.replicate(2, 1);
  for (int example = 0; example < 2 * points; ++example) {
    const float chance = 1 / (1 + std::exp(-truth(examples.features(example, 0), examples.features(example, 1))));
    examples.labels.push_back(example < points ? 1 : 0);
    examples.weights.push_back(example < points ? chance : 1 - chance);
  }
  return examples;
}

float slanted(float x, float y) { return 2 * x - y - 1; }
float saddle(float x, float y) { return 8 * x * y; }

}  // namespace

TEST_CASE("Without hidden units the classifier is logistic regression") {
  const Classifier classifier = fitClassifier(examplesOf(slanted), linear, 1);
  CHECK(classifier.slopes[0] == Approx(2).margin(0.01));
  CHECK(classifier.slopes[1] == Approx(-1).margin(0.01));
  CHECK(classifier.intercept == Approx(-1).margin(0.01));
}

TEST_CASE("The classifier learns only what the offsets leave") {
  Examples examples = examplesOf(slanted);
  for (const float x : examples.features.col(0)) examples.offsets.push_back(1.5F * x);
  CHECK(fitClassifier(examples, linear, 1).slopes[0] == Approx(0.5).margin(0.01));
}

TEST_CASE("Hidden units learn an interaction, and a heavy penalty removes it") {
  const MatrixF corners{{0.7F, 0.7F}, {-0.7F, -0.7F}, {0.7F, -0.7F}, {-0.7F, 0.7F}};
  const std::vector<float> learned = classify(fitClassifier(examplesOf(saddle), curved, 1), corners);
  CHECK(std::min(learned[0], learned[1]) > 1);
  CHECK(std::max(learned[2], learned[3]) < -1);

  ClassifierOptions stiff = curved;
  stiff.linearPenalty = stiff.networkPenalty = 1e5;
  const std::vector<float> flat = classify(fitClassifier(examplesOf(saddle), stiff, 1), corners);
  CHECK(flat[0] == Approx(flat[2]).margin(0.01));
}

TEST_CASE("Attributions add up to the distance from the typical example") {
  const Classifier classifier = fitClassifier(examplesOf(saddle), curved, 1);
  const float typical = classify(classifier, MatrixF{{classifier.typical[0], classifier.typical[1]}})[0];
  for (const std::vector<float>& point : {{0.9F, 0.4F}, {-3.0F, 0.2F}, classifier.typical}) {
    const std::vector<double> shares = attribute(classifier, point);
    const float logOdds = classify(classifier, MatrixF{{point[0], point[1]}})[0];
    CHECK(std::accumulate(shares.begin(), shares.end(), 0.0) == Approx(logOdds - typical).margin(1e-4));
  }
  CHECK(attribute(classifier, {0.9F, classifier.typical[1]})[1] == 0);
}

TEST_CASE("With no examples, or one label only, every case gets the same finite log-odds") {
  for (const std::vector<float>& labels : std::vector<std::vector<float>>{{}, {1, 1}, {0}}) {
    Examples examples;
    examples.features = MatrixF::Ones(std::ssize(labels), 2);
    examples.labels = labels;
    const std::vector<float> logOdds = classify(fitClassifier(examples, curved, 1), MatrixF{{0, 1}, {5, -2}});
    CHECK(std::isfinite(logOdds[0]));
    CHECK(logOdds[0] == logOdds[1]);
  }
}

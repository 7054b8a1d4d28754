#include "scoring/learned.hpp"
#include "scoring/learned/training_pairs.hpp"

namespace mircause {
namespace {

/// The logarithm of the popularity score, which the classifier adds to.
float offset(const PairFeatures& features, Index disease) {
  return features.values.row(disease).head<popularityFeatures>().sum();
}

Examples examplesOf(const std::vector<TrainingPair>& pairs, const FeatureSources& sources) {
  int mirna = 0;
  PairFeatures features = pairFeatures(sources, mirna);
  Examples examples;
  examples.features.resize(std::ssize(pairs), features.values.cols());
  for (const auto& [pair, causal, weight] : pairs) {
    if (pair.row != mirna) {
      mirna = pair.row;
      features = pairFeatures(sources, mirna);
    }
    examples.features.row(std::ssize(examples.labels)) = features.values.row(pair.column);
    examples.labels.push_back(causal ? 1 : 0);
    examples.weights.push_back(weight);
    examples.offsets.push_back(offset(features, pair.column));
  }
  return examples;
}

}  // namespace

LearnedModel trainLearned(const Evidence& training, const SideData& side, const LearnedOptions& options, Seed seed) {
  LearnedModel model;
  model.scores.resize(training.mirnas, training.diseases);
  if (model.scores.size() == 0) return model;
  model.sources = featureSources(training, side, options);
  model.classifier =
      fitClassifier(examplesOf(trainingPairs(training, options, seed), model.sources), options.classifier, seed);
  for (int mirna = 0; mirna < training.mirnas; ++mirna) {
    const PairFeatures features = pairFeatures(model.sources, mirna);
    const std::vector<float> learned = classify(model.classifier, features.values);
    for (int disease = 0; disease < training.diseases; ++disease) {
      model.scores(mirna, disease) = offset(features, disease) + learned[disease];
    }
  }
  return model;
}

}  // namespace mircause

#pragma once

#include "scoring/classifier.hpp"
#include "scoring/learned/features.hpp"
#include "scoring/learned/side_data.hpp"

/// The default model. It asks of every pair: with this pair's own causal rows hidden, do the rest of the data look as
/// they do around a causal pair? It starts from popularity, and learns from the study itself how far to move from it.
namespace mircause {

struct LearnedOptions {
  /// The nearest miRNAs that each view contributes.
  int mirnaNeighbours = 20;
  /// The nearest diseases that count.
  int diseaseNeighbours = 50;
  /// The ridge penalty of the regression of each disease's links on those of the others.
  double patternPenalty = 30;
  /// Other pairs that are sampled for each causal pair.
  int negatives = 10;
  /// Where causal rows have PMIDs, learn most from the latest discoveries, which are the most like the next ones.
  bool favourRecent = true;
  ClassifierOptions classifier;
};

struct LearnedModel {
  /// miRNA x disease log-odds, all finite. A known pair is scored as if its causal rows were hidden.
  MatrixF scores;
  FeatureSources sources;
  Classifier classifier;
};

/// One part of a score, in log-odds.
struct Contribution {
  std::string name;
  /// In plain words.
  std::string label;
  double value = 0;
  /// It reflects how much the miRNA or the disease is studied, and nothing about the two together.
  bool popularity = false;
};

/// O(pairs x features x hidden units + min(miRNAs, diseases)^3). Only one miRNA's features are held at a time.
LearnedModel trainLearned(const Evidence& training, const SideData& side, const LearnedOptions& options, Seed seed);

/// First "baseline", the score of a typical pair; then what each kind of evidence in this study adds to it or takes
/// from it. The values add up to the pair's score.
std::vector<Contribution> explainLearned(const LearnedModel& model, Pair pair);

}  // namespace mircause

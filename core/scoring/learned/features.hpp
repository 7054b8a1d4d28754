#pragma once

#include "scoring/learned/side_data.hpp"
#include "scoring/learned/tallies.hpp"

namespace mircause {

struct LearnedOptions;

/// The kinds of evidence by which a score is explained.
enum class Topic {
  mirnaPopularity,
  diseasePopularity,
  recentInterest,
  mirnaTraits,
  ownReports,
  similarDiseases,
  similarMirnas,
  relatedMirnas,
  reportedTogether,
  linkPatterns,
};

/// One notion of which miRNAs, or which diseases, are close to each other.
struct Neighbourhood {
  Topic topic = Topic::similarMirnas;
  bool ofDiseases = false;
  /// Row i has the neighbours of miRNA i; or, for diseases, the diseases that have i as a neighbour.
  WeightedLists weights;
  /// Added to the neighbours' observed and expected links, so that a few of them say little.
  float smoothing = 0;
  /// For each name, the weighted sum of its neighbours' numbers of causal links, and of non-causal links.
  std::vector<float> causalReach;
  std::vector<float> nonCausalReach;
};

/// All that the features of any pair are computed from.
struct FeatureSources {
  Literature causal;
  Literature nonCausal;
  std::vector<Neighbourhood> neighbourhoods;
  /// One value per miRNA for each measure, with the mean in place of no data.
  std::vector<std::vector<float>> measures;
  /// miRNA x disease: see linkPatterns().
  MatrixF patterns;
};

FeatureSources featureSources(const Evidence& evidence, const SideData& side, const LearnedOptions& options);

/// One miRNA's pairs. Their features are what they would be if each pair's own causal rows were hidden, so a known
/// pair looks as an undiscovered one would, and no inner folds are needed.
struct PairFeatures {
  /// Disease x feature. Which features there are depends on the data that the study has.
  MatrixF values;
  /// One per feature.
  std::vector<Topic> topics;
};

/// The first two features are the logarithms of the two factors of the popularity score.
inline constexpr int popularityFeatures = 2;

/// O(diseases x features + the links of the miRNA's neighbours).
PairFeatures pairFeatures(const FeatureSources& sources, int mirna);

}  // namespace mircause

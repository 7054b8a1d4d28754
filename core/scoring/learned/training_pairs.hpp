#pragma once

#include "scoring/learned.hpp"

namespace mircause {

struct TrainingPair {
  Pair pair;
  bool causal = false;
  /// How many pairs it stands for.
  float weight = 1;
};

/// The causal pairs and a sample of the others, in order. Pairs that are hard to tell from causal ones are sampled
/// more often, and weighted less to make up for it.
///
/// A pair is used only if its miRNA and its disease each have another causal link. Names often enter a study because
/// they have a causal link, and hiding a name's only link would teach that names with none are about to get one.
std::vector<TrainingPair> trainingPairs(const Evidence& evidence, const LearnedOptions& options, Seed seed);

}  // namespace mircause

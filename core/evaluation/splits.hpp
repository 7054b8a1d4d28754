#pragma once

#include "base/random.hpp"
#include "study/evidence.hpp"

/// Dividing evidence into what a model may see and what it is tested on. The names to score stay the same.
namespace mircause {

struct Split {
  Evidence training;
  /// Causal pairs that `training` has no causal row for, sorted.
  std::vector<Pair> heldOut;
  /// Where not empty, only these miRNAs or diseases are measured.
  std::vector<int> mirnas;
  std::vector<int> diseases;
};

/// The distinct causal (miRNA, disease) pairs, sorted.
std::vector<Pair> causalPairs(const Evidence& evidence);

/// Deals 0 .. count - 1 into `folds` folds of equal size, and returns the sorted members of one.
std::vector<int> foldMembers(int count, int folds, int fold, Seed seed);

/// Hides the causal rows of the sorted `pairs`, and keeps their other rows.
Split holdOutPairs(const Evidence& evidence, const std::vector<Pair>& pairs);

/// Holds out one of `folds` random parts of the causal pairs.
Split holdOutPairFold(const Evidence& evidence, int folds, int fold, Seed seed);

/// Hides every row of one of `folds` random parts of the diseases, or miRNAs, that have a causal pair.
Split holdOutDiseaseFold(const Evidence& evidence, int folds, int fold, Seed seed);
Split holdOutMirnaFold(const Evidence& evidence, int folds, int fold, Seed seed);

/// Hides every row from PMID `first` on. Rows without a PMID stay.
Split holdOutLater(const Evidence& evidence, int first);

/// Trains on `training`, a part of `evidence`, and tests on the causal pairs that it lacks.
Split holdOutRest(const Evidence& evidence, const Evidence& training);

}  // namespace mircause

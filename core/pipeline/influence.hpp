#pragma once

#include "evaluation/assessment.hpp"
#include "pipeline/prediction.hpp"

/// What one association file changes.
namespace mircause {

/// A causal pair of the file, as the rest of the data sees it.
struct FilePair {
  std::string mirna;
  std::string disease;
  PairStatus statusWithout = PairStatus::unreported;
  /// Among the `candidates` of its disease. Absent if the rest knows the pair already.
  std::optional<int> rankWithout;
  int candidates = 0;
};

/// A pair that enters or leaves its disease's shortlist. Both ranks are among the pairs that stay unknown.
struct RankChange {
  std::string mirna;
  std::string disease;
  int rankWith = 0;
  int rankWithout = 0;
};

struct Influence {
  std::string file;
  /// How long a shortlist is.
  int top = 0;
  /// Best predicted first.
  std::vector<FilePair> pairs;
  /// How well the rest predicts the file's new causal pairs, by model. Empty if it has none.
  std::map<std::string, Measures> measures;
  /// The largest first, and at most 1,000 of all `changeCount`.
  std::vector<RankChange> changes;
  int changeCount = 0;
};

Influence influenceOf(Job& job, const StudyStages& study, const Options& options, const std::string& file, int top);

}  // namespace mircause

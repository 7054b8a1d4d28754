#pragma once

#include "study/study.hpp"

namespace mircause {

/// A term's share in the meaning of itself or of a descendant.
struct TermContribution {
  int term = 0;
  /// The fewest steps up from the descendant.
  int distance = 0;
  /// decay ^ distance (Eq. 4).
  double contribution = 1;
};

/// `term` and its ancestors, each once, nearest first. Cycles are harmless. `decay` lies in [0, 1].
std::vector<TermContribution> ancestorContributions(const Ontology& ontology, int term, double decay);

/// Wang's semantic similarity between the study's diseases (Eq. 4 to 6): what their shared ancestors contribute to
/// both, over what all their ancestors do. A disease without a term gets NaN. O(diseases^2 + shared ancestors).
Matrix wangSimilarity(const Ontology& ontology, double decay);

}  // namespace mircause

#pragma once

#include "scoring/learned/weighted_lists.hpp"
#include "study/evidence.hpp"

namespace mircause {

/// A sparse miRNA x disease table of amounts, with its sums.
struct PairTally {
  WeightedLists cells;
  std::vector<float> ofMirna;
  std::vector<float> ofDisease;
  float total = 0;
};

/// The causal rows of a study, or its other rows, counted in four ways.
struct Literature {
  /// 1 for each pair that has a row.
  PairTally links;
  /// 1 for each row.
  PairTally reports;
  /// Each paper has 1 to share among its rows, so a study of one miRNA counts for more than a mention in a screen.
  PairTally focus;
  /// Each row's recency.
  PairTally recent;
  /// Whether any row has a PMID. If none has, the last two tallies repeat the second.
  bool dated = false;
};

/// The mean of Recency over its own PMIDs, and its value for a row with none.
inline constexpr float meanRecency = 1.0F / 3;

/// PMIDs rise with time. The recency of one is the square of the share of `pmids` that come before it.
class Recency {
 public:
  explicit Recency(std::vector<int> pmids);
  [[nodiscard]] float operator()(int pmid) const;

 private:
  std::vector<int> sorted_;
};

Literature literatureOf(const Evidence& evidence, bool causal);

/// Paper x name: the miRNAs, or the diseases, in the non-causal rows of each paper that names no crowd of them.
WeightedLists namesByPaper(const Evidence& evidence, int EvidenceRow::* name);

}  // namespace mircause

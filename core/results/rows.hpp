#pragma once

#include "results/query.hpp"

namespace mircause {

/// A pair's rank among the pairs, not yet known, of its disease, its miRNA or its drug. A known pair has none.
struct RankFor {
  std::optional<int> mirna;
  std::optional<int> disease;
  std::optional<int> drug;
};

struct OtherScore {
  double score = 0;
  RankFor rankFor;
};

struct OtherLocus {
  std::string mirna;
  PairStatus status = PairStatus::unreported;
};

/// One pair, as a table shows it. Of `mirna`, `disease` and `drug`, one is empty.
struct PairRow {
  std::string mirna;
  std::string disease;
  std::string drug;
  double score = 0;
  PairStatus status = PairStatus::unreported;
  bool mine = false;
  bool imputed = false;
  RankFor rankFor;
  double specificity = 0;
  /// Those of its two names that have no known link at all, so that the score rests on similarity alone.
  std::vector<Entity> noKnownLink;
  /// Such as "mature", a miRNA's mature names.
  std::map<std::string, std::string> notes;
  /// The same miRNA under its other names in the study.
  std::vector<OtherLocus> otherLoci;
  /// By model.
  std::map<std::string, OtherScore> others;
};

struct PairPage {
  /// Matches before `offset` and `limit`.
  int total = 0;
  std::vector<PairRow> rows;
};

PairRow describePair(const PairTable& table, PackedCell cell);

PairPage describePairs(const PairTable& table, const Selection& selection);

}  // namespace mircause

#pragma once

#include "pipeline/prediction.hpp"
#include "results/support.hpp"

namespace mircause {

/// Whether DNI-MDCAP's imputation makes the pair a label, with the run's seed and the next few.
struct ImputationCheck {
  int seeds = 0;
  int imputedIn = 0;
};

/// Why a pair ranks where it does.
struct Explanation {
  PairRow pair;
  /// The disease's pairs that are not known, among which it is ranked.
  int candidates = 0;
  /// Known causal links of the miRNA and of the disease.
  int mirnaLinks = 0;
  int diseaseLinks = 0;
  /// They add up to the score.
  std::vector<Contribution> contributions;
  /// The part of the score that is owed to how much the two names are studied. For the learned model it is the sum of
  /// such contributions; for the others, the score that the miRNA would have if it stood here as it does on average.
  double popularityPart = 0;
  /// Its rank for the disease by popularity alone.
  std::optional<int> popularityRank;
  Papers papers;
  std::vector<SupportingPair> support;
  std::optional<ImputationCheck> imputation;
};

Explanation explain(Job& job, const StudyStages& study, const Options& options, const std::string& mirna,
                    const std::string& disease);

}  // namespace mircause

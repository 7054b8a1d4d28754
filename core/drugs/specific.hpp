#pragma once

#include "drugs/models.hpp"

namespace mircause {

struct SpecificOptions {
  /// A drug with no miRNAs borrows from this many of the most similar drugs that have some.
  int neighbours = 20;
  /// Added to both sides of the lift, so that one shared miRNA cannot put a rare disease on top.
  double shrinkage = 0.3;
  double popularityPower = 0.3;
};

/// Ranks the diseases that a drug's miRNAs reach more than other drugs' do.
///
/// A drug's profile (its drugSide) is an equal share for each of its miRNAs, or else the mean profile of its
/// neighbours, weighted by similarity cubed. Its overlap with a disease is the share of the profile on that disease's
/// miRNAs. Lift = (overlap + shrinkage) / (mean overlap of drugs with a profile + shrinkage), drawn towards 1 for a
/// drug with few miRNAs of its own, and 1 for a drug with no profile.
/// Score = lift x (the disease's miRNAs + 1)^popularityPower.
DrugScores scoreSpecific(const DrugNetwork& network, const SpecificOptions& options, bool leaveOneOut);

}  // namespace mircause

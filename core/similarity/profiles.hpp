#pragma once

#include "study/study.hpp"

namespace mircause {

enum class ExpressionScale { automatic, log, asGiven };
constexpr auto enumNames(ExpressionScale) { return std::array{"auto", "log", "as-given"}; }

/// What `automatic` means for this table: `log` for counts, and `asGiven` for values that are already scaled, which
/// shows in a negative value or in none above 30. The other scales stand as they are.
ExpressionScale resolveScale(const Profiles& expression, ExpressionScale scale);

/// The Tanimoto coefficient (Eq. 3) of expression profiles, after log(1 + x) unless they are taken as given. The paper
/// does not name its transform. Two miRNAs are compared over the samples that both have. A profile of zeros resembles
/// no other, and opposed profiles get 0 in place of a negative value. O(miRNAs^2 x samples).
Matrix expressionSimilarity(const Profiles& expression, ExpressionScale scale);

struct PathwayOptions {
  /// A pathway counts if its p-value is below `significance` for at least `minMirnas` miRNAs.
  double significance = 0.05;
  int minMirnas = 3;
};

/// The Tanimoto coefficient (Eq. 3) of -log10 p over the pathways that count; if none does, no miRNA has data.
/// An empty cell is p = 1, and p = 0 is the table's smallest positive value. O(miRNAs^2 x pathways).
Matrix pathwaySimilarity(const Profiles& pValues, const PathwayOptions& options);

/// One-sided hypergeometric p-values of each miRNA's targets (rows) in each gene set (columns, left unnamed).
/// The population is the genes of `geneSets`; a miRNA with no target among them has no data.
Profiles pathwayEnrichment(const Sets& targets, const Sets& geneSets);

}  // namespace mircause

#pragma once

#include <array>
#include <compare>

#include "base/matrix.hpp"

namespace mircause {

/// Which way a disease or a drug moves a miRNA.
enum class Direction { unknown, up, down };
constexpr auto enumNames(Direction) { return std::array{"unknown", "up", "down"}; }

/// A cell of a matrix: (miRNA, disease), (drug, miRNA) or (drug, disease).
struct Pair {
  int row = 0;
  int column = 0;
  auto operator<=>(const Pair&) const = default;
};

/// One finding about a miRNA and a disease.
struct EvidenceRow {
  int mirna = 0;
  int disease = 0;
  bool causal = false;
  /// 0 if the file gave none.
  int pmid = 0;
  Direction direction = Direction::unknown;
  auto operator<=>(const EvidenceRow&) const = default;
};

/// All that is known of a miRNA x disease grid, or the part of it that a model may train on.
struct Evidence {
  int mirnas = 0;
  int diseases = 0;
  /// Sorted and distinct, so that neither the order of files nor of their rows shows.
  std::vector<EvidenceRow> rows;
};

/// The miRNA x disease pairs that have a row for which `keep` holds.
template <class Predicate>
Mask linksWhere(const Evidence& evidence, Predicate keep) {
  Mask links = Mask::Zero(evidence.mirnas, evidence.diseases);
  for (const EvidenceRow& row : evidence.rows) {
    if (keep(row)) links(row.mirna, row.disease) = 1;
  }
  return links;
}

/// Y: the pairs with a causal row.
inline Mask causalLinks(const Evidence& evidence) {
  return linksWhere(evidence, [](const EvidenceRow& row) { return row.causal; });
}

/// The pairs with a non-causal row, whether or not they also have a causal one.
inline Mask nonCausalLinks(const Evidence& evidence) {
  return linksWhere(evidence, [](const EvidenceRow& row) { return !row.causal; });
}

}  // namespace mircause

#pragma once

#include <array>

#include "base/matrix.hpp"

namespace mircause {

/// What is known of a pair, as bits.
enum PairFlag : std::uint8_t { knownFlag = 1, associatedFlag = 2, imputedFlag = 4, mineFlag = 8 };

/// The first that applies.
enum class PairStatus { known, associated, imputed, unreported };
constexpr auto enumNames(PairStatus) { return std::array{"known", "associated", "imputed", "new"}; }

constexpr PairStatus statusOf(std::uint8_t flags) {
  using enum PairStatus;
  return flags & knownFlag ? known : flags & associatedFlag ? associated : flags & imputedFlag ? imputed : unreported;
}

/// A cell as row << 16 | column, which the limit on names allows.
using PackedCell = std::uint32_t;
constexpr Index rowOf(PackedCell cell) { return cell >> 16; }
constexpr Index columnOf(PackedCell cell) { return cell & 0xffff; }
constexpr PackedCell packCell(Index row, Index column) { return static_cast<PackedCell>(row << 16 | column); }

/// Scores made ready to search and sort.
struct Ranking {
  MatrixF scores;
  Mask flags;
  /// Every cell, from the highest score down.
  std::vector<PackedCell> order;
  /// From 1, among the pairs of that column, or row, that are not known. Equal scores share a rank. 0 for known pairs.
  Dense<std::uint16_t> rankInColumn;
  Dense<std::uint16_t> rankInRow;
  /// Known pairs per row and per column.
  std::vector<int> rowLinks;
  std::vector<int> columnLinks;
  /// Each column's mean and standard deviation, and each row's mean of the scores so standardised.
  std::vector<double> columnMean;
  std::vector<double> columnSpread;
  std::vector<double> rowLevel;
};

/// O(pairs).
Ranking rankPairs(const MatrixF& scores, const Mask& flags);

/// How much higher the row stands in this column than it does on average, in the column's standard deviations.
/// It is 0 for any score that is a sum or a product of a row's and a column's popularity.
double specificity(const Ranking& ranking, Index row, Index column);

/// The score that the pair would have with a specificity of 0.
double usualScore(const Ranking& ranking, Index row, Index column);

/// Every cell, from the most specific down.
std::vector<PackedCell> specificOrder(const Ranking& ranking);

}  // namespace mircause

#pragma once

#include <optional>

#include "evaluation/splits.hpp"

/// Measuring a miRNA x disease matrix of scores on a split, and summing up over folds.
namespace mircause {

/// What a pair is in a test. Training pairs are ignored.
enum PairRole : std::uint8_t { ignoredPair, heldOutPair, heldOutAssociatedPair, nonCausalPair, unrelatedPair };

/// The PairRole of every pair. With a `negativeRatio` above 0, only that many negatives per positive are kept.
Mask pairRoles(const Evidence& evidence, const Split& split, double negativeRatio, Seed seed);

/// A measure is absent where it has no positives or no negatives.
struct Measures {
  /// Held-out causal pairs against all pairs never causal.
  std::optional<double> auroc;
  std::optional<double> averagePrecision;
  /// The AUROC within each disease, averaged with its held-out pairs as the weight.
  std::optional<double> withinDisease;
  /// Held-out pairs that also have non-causal rows against pairs with only such rows.
  std::optional<double> amongAssociated;
  /// All held-out pairs against pairs with only non-causal rows.
  std::optional<double> againstNonCausal;
  /// All held-out pairs against pairs with no row.
  std::optional<double> againstUnrelated;
};

struct TopHits {
  int k = 0;
  /// Held-out pairs among the k best of all pairs.
  double overall = 0;
  /// The share of held-out pairs that are among the k best of their disease.
  double withinDisease = 0;
  /// Held-out pairs among the k best of a disease, averaged over the diseases that have any.
  double perDisease = 0;
};

struct AssessmentOptions {
  int replicates = 200;
  Seed seed = 1;
  /// Where `sharers` folds have the same negatives, fold number `share` pools only its part of them, so that the
  /// rank-sum tests count each pair once.
  int share = 0;
  int sharers = 1;
};

struct FoldAssessment {
  Measures measures;
  std::vector<Measures> replicates;
  std::vector<TopHits> hits;
  std::vector<double> roc;
  std::vector<double> precision;
  /// The scores to pool.
  std::vector<float> causal, nonCausal, unrelated;
};

/// A score of NaN ranks below all others.
FoldAssessment assessFold(const MatrixF& scores, const Mask& roles, const AssessmentOptions& options);

/// Held-out pairs against all pairs never causal, or one half if there are none of either.
double foldAuroc(const MatrixF& scores, const Mask& roles);

/// Where FoldAssessment::roc and ::precision are taken.
const std::vector<double>& curveGrid();

}  // namespace mircause

#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"

/// How well scores put positives above negatives. Ties count half.
namespace mircause {

/// The positives that share one score, and the negatives around them.
struct Level {
  /// Negatives that score higher than this level and lower than the one before.
  double above = 0;
  double tied = 0;
  double positives = 0;
};

/// All that the measures need of a ranking: its levels from the highest down. The last one has no positives, and
/// holds the negatives that lie below them all.
struct Tally {
  std::vector<Level> levels;
  double positives = 0;
  double negatives = 0;
};

/// O(negatives x log positives): the negatives, which may be millions, are never sorted.
Tally tally(std::span<const float> positives, std::span<const float> negatives);

/// Whether there are both positives and negatives, which all that follows requires.
inline bool measurable(const Tally& tally) { return tally.positives > 0 && tally.negatives > 0; }

double auroc(const Tally& tally);

/// The mean over positives of the precision among all that score at least as high.
double averagePrecision(const Tally& tally);

/// The positives among the k best. A tie across the cut gives its expected share.
double hitsInTop(const Tally& tally, int k);

/// A Poisson bootstrap replicate: each item counts a Poisson(1) number of times.
Tally resample(const Tally& tally, Random& random);

/// A draw from Poisson(mean); past a mean of 30, from its normal approximation.
double poisson(double mean, Random& random);

/// The true positive rate at each of these rising false positive rates.
std::vector<double> rocCurve(const Tally& tally, std::span<const double> falsePositiveRates);

/// The precision where each of these rising recalls is first reached.
std::vector<double> precisionCurve(const Tally& tally, std::span<const double> recalls);

}  // namespace mircause

#pragma once

#include <span>
#include <vector>

/// Comparing and drawing groups of scores. Every group is sorted upwards and not empty.
namespace mircause {

struct RankSum {
  /// The chance that a score of the first group beats one of the second.
  double effect = 0.5;
  double z = 0;
  /// The two-sided p-value as its logarithm to base 10, which cannot underflow.
  double log10P = 0;
};

/// The Wilcoxon rank-sum test by its normal approximation, with the corrections for ties and for continuity.
RankSum rankSumTest(std::span<const float> first, std::span<const float> second);

/// With linear interpolation between order statistics.
double quantile(std::span<const float> sorted, double share);

/// A Gaussian kernel density at the evenly spaced points `grid`, scaled to a peak of 1, for a violin plot.
std::vector<double> violinWidths(std::span<const float> sorted, std::span<const double> grid);

}  // namespace mircause

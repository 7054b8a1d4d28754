#include "evaluation/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mircause {
namespace {

/// log erfc(x). Where erfc would underflow, the first terms of its asymptotic series are exact to 1e-7.
double logErfc(double x) {
  if (x < 20) return std::log(std::erfc(x));
  const double inverse = 1 / (2 * x * x);
  return -x * x - std::log(x / std::numbers::inv_sqrtpi) + std::log1p(-inverse + 3 * inverse * inverse);
}

/// Takes the leading items equal to `score` off `group`, and counts them.
double takeEqual(std::span<const float>& group, float score) {
  std::size_t count = 0;
  while (count < group.size() && group[count] == score) ++count;
  group = group.subspan(count);
  return static_cast<double>(count);
}

}  // namespace

RankSum rankSumTest(std::span<const float> first, std::span<const float> second) {
  const double comparisons = static_cast<double>(first.size()) * second.size(), total = first.size() + second.size();
  double wins = 0, below = 0, ties = 0;
  while (!first.empty() || !second.empty()) {
    const float score = second.empty() || (!first.empty() && first[0] < second[0]) ? first[0] : second[0];
    const double ours = takeEqual(first, score), theirs = takeEqual(second, score), both = ours + theirs;
    wins += ours * (below + theirs / 2);
    below += theirs;
    ties += both * both * both - both;
  }
  const double variance = comparisons / 12 * (total + 1 - ties / (total * (total - 1)));
  const double excess = wins - comparisons / 2;
  if (std::abs(excess) <= 0.5) return {wins / comparisons};
  const double z = (excess - std::copysign(0.5, excess)) / std::sqrt(variance);
  return {wins / comparisons, z, logErfc(std::abs(z) / std::numbers::sqrt2) / std::numbers::ln10};
}

double quantile(std::span<const float> sorted, double share) {
  const double place = share * (sorted.size() - 1);
  const auto lower = static_cast<std::size_t>(place);
  return std::lerp(double{sorted[lower]}, double{sorted[std::min(lower + 1, sorted.size() - 1)]}, place - lower);
}

std::vector<double> violinWidths(std::span<const float> sorted, std::span<const double> grid) {
  const double step = grid[1] - grid[0];
  std::vector<double> counts(grid.size()), widths(grid.size());
  for (const float score : sorted) {
    const double place = std::round((score - grid[0]) / step);
    if (place >= 0 && place < grid.size()) counts[static_cast<std::size_t>(place)] += 1;
  }
  // Silverman's rule on the interquartile range, in steps of the grid.
  const double spread = (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 1.34;
  const double bandwidth = std::max(0.7, 0.9 * spread * std::pow(sorted.size(), -0.2) / step);
  for (int at = 0; at < std::ssize(grid); ++at) {
    for (int from = 0; from < std::ssize(grid); ++from) {
      widths[at] += counts[from] * std::exp(-0.5 * (at - from) * (at - from) / (bandwidth * bandwidth));
    }
  }
  if (const double peak = std::ranges::max(widths); peak > 0) {
    for (double& width : widths) width /= peak;
  }
  return widths;
}

}  // namespace mircause

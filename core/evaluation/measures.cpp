#include "evaluation/measures.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "base/blocks.hpp"

namespace mircause {
namespace {

/// Adds each negative to the level that it ties with or lies just above. `scores` are those of the levels.
[[gnu::noinline]] void place(std::span<const float> negatives, std::span<const float> scores, Level* levels) {
  for (const float negative : negatives) {
    // A binary search without branches, which would be mispredicted half the time.
    std::size_t level = 0;
    for (std::size_t width = scores.size(); width > 1; width -= width / 2) {
      level += scores[level + width / 2 - 1] > negative ? width / 2 : 0;
    }
    (scores[level] == negative ? levels[level].tied : levels[level].above) += 1;
  }
}

}  // namespace

Tally tally(std::span<const float> positives, std::span<const float> negatives) {
  std::vector<float> sorted(positives.begin(), positives.end()), scores;
  std::ranges::sort(sorted, std::greater{});
  Tally result{{}, static_cast<double>(positives.size()), static_cast<double>(negatives.size())};
  for (const float score : sorted) {
    if (scores.empty() || score != scores.back()) {
      scores.push_back(score);
      result.levels.emplace_back();
    }
    result.levels.back().positives += 1;
  }
  scores.push_back(-INFINITY);
  result.levels.emplace_back();
  inBlocks(negatives, 4096, [&](std::span<const float> block) { place(block, scores, result.levels.data()); });
  return result;
}

double auroc(const Tally& tally) {
  double higher = 0, losses = 0;
  for (const Level& level : tally.levels) {
    losses += level.positives * (higher + level.above + level.tied / 2);
    higher += level.above + level.tied;
  }
  return 1 - losses / (tally.positives * tally.negatives);
}

double averagePrecision(const Tally& tally) {
  double found = 0, seen = 0, sum = 0;
  for (const Level& level : tally.levels) {
    found += level.positives;
    seen += level.above + level.tied + level.positives;
    if (level.positives > 0) sum += level.positives * found / seen;
  }
  return sum / tally.positives;
}

double hitsInTop(const Tally& tally, int k) {
  double places = k, hits = 0;
  for (const Level& level : tally.levels) {
    places -= level.above;
    if (places <= 0) break;
    const double size = level.tied + level.positives;
    if (level.positives > 0) hits += level.positives * std::min(1.0, places / size);
    places -= size;
  }
  return hits;
}

double poisson(double mean, Random& random) {
  if (mean == 0) return 0;
  if (mean > 30) {
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return std::max(0.0, mean + std::sqrt(mean) * radius * std::cos(2 * std::numbers::pi * random.uniform()));
  }
  double count = 0, chance = std::exp(-mean), left = random.uniform() - chance;
  while (left > 0 && chance > 0) {
    chance *= mean / ++count;
    left -= chance;
  }
  return count;
}

Tally resample(const Tally& tally, Random& random) {
  Tally replicate;
  replicate.levels.reserve(tally.levels.size());
  for (const Level& level : tally.levels) {
    const Level drawn{poisson(level.above, random), poisson(level.tied, random), poisson(level.positives, random)};
    replicate.levels.push_back(drawn);
    replicate.positives += drawn.positives;
    replicate.negatives += drawn.above + drawn.tied;
  }
  return replicate;
}

std::vector<double> rocCurve(const Tally& tally, std::span<const double> falsePositiveRates) {
  std::vector<double> curve;
  double found = 0, passed = 0;
  auto level = tally.levels.begin();
  for (const double rate : falsePositiveRates) {
    const double allowed = rate * tally.negatives;
    for (; level != tally.levels.end() && passed + level->above + level->tied <= allowed; ++level) {
      passed += level->above + level->tied;
      found += level->positives;
    }
    const bool inTie = level != tally.levels.end() && passed + level->above < allowed;
    const double part = inTie ? level->positives * (allowed - passed - level->above) / level->tied : 0;
    curve.push_back((found + part) / tally.positives);
  }
  return curve;
}

std::vector<double> precisionCurve(const Tally& tally, std::span<const double> recalls) {
  std::vector<double> curve;
  double found = 0, seen = 0;
  auto level = tally.levels.begin();
  for (const double recall : recalls) {
    for (; found == 0 || (found < tally.positives && found < recall * tally.positives); ++level) {
      found += level->positives;
      seen += level->above + level->tied + level->positives;
    }
    curve.push_back(found / seen);
  }
  return curve;
}

}  // namespace mircause

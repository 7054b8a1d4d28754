#include "similarity/sets.hpp"

#include <algorithm>
#include <cmath>

#include "similarity/edit_distance.hpp"
#include "similarity/set_alignment.hpp"

namespace mircause {
namespace {

/// A band this narrow is cheap, and most often finds the best alignment or nearly so.
constexpr int scoutingBand = 8;
/// Pairs that are held at once.
constexpr std::size_t pairsPerRound = 1 << 16;

/// Aligns every pair of non-empty sets, and calls `report(first, second, cost)`. `goal(cost)` is the cost to look for,
/// given the best known, or -1 to look no further. The reported cost is the distance, if that is within the goal.
template <class Goal, class Report>
void alignAllPairs(const Sets& sets, Goal goal, Report report) {
  const SetList& members = sets.members;
  const auto length = static_cast<int>(sets.universe.size());
  // The strings are equally long, so a shift by t takes t deletions and t insertions. Only one of the two kinds
  // can help to close the gap in size, so the cost is at least 2t, and at least t + gap.
  const auto bandFor = [&](const SetAlignment& pair) {
    const auto gap = static_cast<int>(std::abs(std::ssize(members[pair.first]) - std::ssize(members[pair.second])));
    const int cost = goal(pair.cost);
    return std::min(cost / 2, cost - gap);
  };

  std::vector<SetAlignment> open;
  const auto settle = [&] {
    for (SetAlignment& pair : open) pair.band = std::min(bandFor(pair), scoutingBand);
    alignInBands(members, length, open);
    for (SetAlignment& pair : open) pair.band = bandFor(pair) > scoutingBand ? bandFor(pair) : 0;
    alignInBands(members, length, open);
    for (const SetAlignment& pair : open) report(pair.first, pair.second, pair.cost);
    open.clear();
  };

  OverlapCounter counter(members, length);
  for (int first = 0; first < std::ssize(members); ++first) {
    if (members[first].empty()) continue;
    const std::vector<int>& shared = counter.count(members[first]);
    for (int second = 0; second <= first; ++second) {
      if (members[second].empty()) continue;
      const int hamming = static_cast<int>(members[first].size() + members[second].size()) - 2 * shared[second];
      const SetAlignment pair{first, second, hamming};
      if (bandFor(pair) > 0) {
        open.push_back(pair);
      } else {
        report(first, second, hamming);
      }
    }
    if (open.size() >= pairsPerRound) settle();
  }
  settle();
}

}  // namespace

Matrix jaccardSimilarity(const Sets& sets) {
  return scoreOverlaps(sets.members, sets.universe.size(), [](Index shared, Index sizeA, Index sizeB) {
    return static_cast<double>(shared) / static_cast<double>(sizeA + sizeB - shared);
  });
}

Matrix setEditSimilarity(const Sets& sets) {
  const int totalLength = 2 * static_cast<int>(sets.universe.size());
  Matrix similarity = Matrix::Constant(std::ssize(sets.members), std::ssize(sets.members), NAN);
  alignAllPairs(
      sets, [](int cost) { return cost - 1; },
      [&](int a, int b, int distance) { similarity(a, b) = similarity(b, a) = editSimilarity(distance, totalLength); });
  return similarity;
}

Mask setEditNetwork(const Sets& sets, double threshold) {
  const int totalLength = 2 * static_cast<int>(sets.universe.size());
  int farthest = -1;
  while (farthest < totalLength && editSimilarity(farthest + 1, totalLength) >= threshold) ++farthest;

  Mask network = Mask::Zero(std::ssize(sets.members), std::ssize(sets.members));
  alignAllPairs(
      sets, [&](int cost) { return cost > farthest ? farthest : -1; },
      [&](int a, int b, int cost) { network(a, b) = network(b, a) = a != b && cost <= farthest; });
  return network;
}

}  // namespace mircause

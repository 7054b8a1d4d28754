#include "scoring/learned/neighbours.hpp"

#include <algorithm>
#include <functional>

namespace mircause {
namespace {

struct Nearest {
  WeightedList kept;
  /// The largest similarity that was left out, or 0.
  float next = 0;
};

/// The `count` largest positive values other than that of `self`, and those that tie with the last unless they are a
/// crowd.
[[gnu::noinline]] Nearest nearest(const Eigen::ArrayXf& similarities, int self, int count) {
  const auto isCandidate = [&](int other) { return other != self && similarities[other] > 0; };
  std::vector<float> values;
  for (int other = 0; other < similarities.size(); ++other) {
    if (isCandidate(other)) values.push_back(similarities[other]);
  }
  Nearest result;
  if (std::ssize(values) > count) {
    std::ranges::nth_element(values, values.begin() + count - 1, std::greater());
    const float last = values[count - 1];
    const bool crowded = std::ranges::count(values, last) > crowd;
    for (const float value : values) {
      if (value < last || (crowded && value == last)) result.next = std::max(result.next, value);
    }
  }
  for (int other = 0; other < similarities.size(); ++other) {
    if (isCandidate(other) && similarities[other] > result.next) {
      result.kept.push_back({.index = other, .weight = similarities[other]});
    }
  }
  return result;
}

}  // namespace

WeightedLists nearestByLead(const MatrixF& similarity, int count) {
  WeightedLists lists;
  for (int row = 0; row < similarity.rows(); ++row) {
    auto [kept, next] = nearest(similarity.row(row), row, count);
    double total = 0;
    for (const WeightedIndex& neighbour : kept) total += neighbour.weight - next;
    for (WeightedIndex& neighbour : kept) neighbour.weight = static_cast<float>((neighbour.weight - next) / total);
    lists.push_back(std::move(kept));
  }
  return lists;
}

WeightedLists nearestBySquare(const MatrixF& similarity, int count) {
  WeightedLists lists;
  float largest = 1;
  for (int row = 0; row < similarity.rows(); ++row) {
    lists.push_back(nearest(similarity.row(row), row, count).kept);
    for (const WeightedIndex& neighbour : lists.back()) largest = std::max(largest, neighbour.weight);
  }
  for (WeightedList& list : lists) {
    for (WeightedIndex& neighbour : list)
      neighbour.weight = (neighbour.weight / largest) * (neighbour.weight / largest);
  }
  return lists;
}

WeightedLists reportedTogether(const WeightedLists& papers, int names) {
  constexpr int count = 30;
  constexpr float unseenPapers = 2;
  const WeightedLists papersOf = transposed(papers, names);
  Eigen::ArrayXf lengths(names);
  for (int name = 0; name < names; ++name) lengths[name] = static_cast<float>(papersOf[name].size()) + unseenPapers;
  WeightedLists lists;
  for (int name = 0; name < names; ++name) {
    const Eigen::ArrayXf shared = combine(papersOf[name], papers, names);
    lists.push_back(nearest(shared.square() / (lengths[name] * lengths), name, count).kept);
  }
  return lists;
}

WeightedLists evenly(const std::vector<std::vector<int>>& members) {
  WeightedLists lists;
  for (const std::vector<int>& row : members) {
    WeightedList& list = lists.emplace_back();
    for (const int member : row) list.push_back({.index = member, .weight = 1 / static_cast<float>(row.size())});
  }
  return lists;
}

}  // namespace mircause

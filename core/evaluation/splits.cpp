#include "evaluation/splits.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace mircause {
namespace {

template <class Predicate>
Evidence without(Evidence evidence, Predicate hidden) {
  std::erase_if(evidence.rows, hidden);
  return evidence;
}

template <class T>
std::vector<T> distinct(std::vector<T> items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class T>
std::vector<T> foldOf(const std::vector<T>& items, int folds, int fold, Seed seed) {
  std::vector<T> part;
  for (const int member : foldMembers(static_cast<int>(items.size()), folds, fold, seed)) part.push_back(items[member]);
  return part;
}

Split holdOutNames(const Evidence& evidence, int EvidenceRow::* name, std::vector<int> Split::* scope, int folds,
                   int fold, Seed seed) {
  std::vector<int> linked;
  for (const EvidenceRow& row : evidence.rows) {
    if (row.causal) linked.push_back(row.*name);
  }
  const std::vector<int> hidden = foldOf(distinct(linked), folds, fold, seed);
  const auto isHidden = [&](const EvidenceRow& row) { return std::ranges::binary_search(hidden, row.*name); };
  Split split = holdOutRest(evidence, without(evidence, isHidden));
  split.*scope = hidden;
  return split;
}

}  // namespace

std::vector<Pair> causalPairs(const Evidence& evidence) {
  std::vector<Pair> pairs;
  for (const EvidenceRow& row : evidence.rows) {
    if (row.causal) pairs.push_back({row.mirna, row.disease});
  }
  return distinct(std::move(pairs));
}

std::vector<int> foldMembers(int count, int folds, int fold, Seed seed) {
  std::vector<int> order(count), members;
  std::iota(order.begin(), order.end(), 0);
  Random(seed, "folds").shuffle(order);
  for (int place = fold; place < count; place += folds) members.push_back(order[place]);
  return distinct(std::move(members));
}

Split holdOutPairs(const Evidence& evidence, const std::vector<Pair>& pairs) {
  const auto isHidden = [&](const EvidenceRow& row) {
    return row.causal && std::ranges::binary_search(pairs, Pair{row.mirna, row.disease});
  };
  return {without(evidence, isHidden), pairs};
}

Split holdOutPairFold(const Evidence& evidence, int folds, int fold, Seed seed) {
  return holdOutPairs(evidence, foldOf(causalPairs(evidence), folds, fold, seed));
}

Split holdOutDiseaseFold(const Evidence& evidence, int folds, int fold, Seed seed) {
  return holdOutNames(evidence, &EvidenceRow::disease, &Split::diseases, folds, fold, seed);
}

Split holdOutMirnaFold(const Evidence& evidence, int folds, int fold, Seed seed) {
  return holdOutNames(evidence, &EvidenceRow::mirna, &Split::mirnas, folds, fold, seed);
}

Split holdOutLater(const Evidence& evidence, int first) {
  return holdOutRest(evidence, without(evidence, [&](const EvidenceRow& row) { return row.pmid >= first; }));
}

Split holdOutRest(const Evidence& evidence, const Evidence& training) {
  Split split{training};
  std::ranges::set_difference(causalPairs(evidence), causalPairs(training), std::back_inserter(split.heldOut));
  return split;
}

}  // namespace mircause

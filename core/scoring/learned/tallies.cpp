#include "scoring/learned/tallies.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "scoring/learned/neighbours.hpp"

namespace mircause {
namespace {

/// Sums `amount(row, whether it is its pair's first)` over sorted rows.
template <class Amount>
PairTally tally(const Evidence& evidence, Amount amount) {
  PairTally result{.cells = WeightedLists(evidence.mirnas),
                   .ofMirna = std::vector<float>(evidence.mirnas),
                   .ofDisease = std::vector<float>(evidence.diseases)};
  for (const EvidenceRow& row : evidence.rows) {
    WeightedList& cells = result.cells[row.mirna];
    const bool first = cells.empty() || cells.back().index != row.disease;
    if (first) cells.push_back({.index = row.disease});
    const float value = amount(row, first);
    cells.back().weight += value;
    result.ofMirna[row.mirna] += value;
    result.ofDisease[row.disease] += value;
    result.total += value;
  }
  return result;
}

}  // namespace

Recency::Recency(std::vector<int> pmids) : sorted_(std::move(pmids)) {
  std::erase(sorted_, 0);
  std::ranges::sort(sorted_);
}

float Recency::operator()(int pmid) const {
  if (pmid == 0) return meanRecency;
  const auto [first, last] = std::ranges::equal_range(sorted_, pmid);
  const auto middle = static_cast<float>((first - sorted_.begin()) + (last - sorted_.begin())) / 2;
  const float share = middle / static_cast<float>(sorted_.size());
  return share * share;
}

Literature literatureOf(const Evidence& evidence, bool causal) {
  Evidence part = evidence;
  std::erase_if(part.rows, [&](const EvidenceRow& row) { return row.causal != causal; });
  std::vector<int> pmids;
  std::map<int, float> rowsOfPaper;
  for (const EvidenceRow& row : part.rows) {
    pmids.push_back(row.pmid);
    if (row.pmid != 0) ++rowsOfPaper[row.pmid];
  }
  const Recency recency(std::move(pmids));
  return {
      .links = tally(part, [](const EvidenceRow&, bool first) { return first ? 1.0F : 0.0F; }),
      .reports = tally(part, [](const EvidenceRow&, bool) { return 1.0F; }),
      .focus = tally(part, [&](const EvidenceRow& row, bool) { return row.pmid ? 1 / rowsOfPaper[row.pmid] : 1; }),
      .recent = tally(part, [&](const EvidenceRow& row, bool) { return recency(row.pmid); }),
      .dated = !rowsOfPaper.empty(),
  };
}

WeightedLists namesByPaper(const Evidence& evidence, int EvidenceRow::* name) {
  std::map<int, std::set<int>> namesOfPaper;
  for (const EvidenceRow& row : evidence.rows) {
    if (!row.causal && row.pmid != 0) namesOfPaper[row.pmid].insert(row.*name);
  }
  WeightedLists papers;
  for (const auto& [pmid, names] : namesOfPaper) {
    if (std::ssize(names) > crowd) continue;
    WeightedList& paper = papers.emplace_back();
    for (const int index : names) paper.push_back({.index = index, .weight = 1});
  }
  return papers;
}

}  // namespace mircause

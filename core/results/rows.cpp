#include "results/rows.hpp"

namespace mircause {
namespace {

RankFor ranksOf(const PairTable& table, const Ranking& ranking, Index row, Index column) {
  RankFor ranks;
  if (ranking.rankInRow(row, column) == 0) return ranks;
  byEntity(ranks, table.rows->entity) = ranking.rankInRow(row, column);
  byEntity(ranks, table.columns->entity) = ranking.rankInColumn(row, column);
  return ranks;
}

/// Adds what one axis says of its name. `flagsOf` gives the flags of the pair with another name in its place.
template <class FlagsOf>
void addName(PairRow& pair, const Axis& axis, Index name, int links, FlagsOf flagsOf) {
  byEntity(pair, axis.entity) = axis.names[name];
  if (links == 0) pair.noKnownLink.push_back(axis.entity);
  for (const auto& [title, notes] : axis.notes) pair.notes[title] = notes[name];
  for (Index other = 0; other < std::ssize(axis.groups); ++other) {
    if (other == name || axis.groups[other] != axis.groups[name]) continue;
    pair.otherLoci.push_back({axis.names[other], statusOf(flagsOf(other))});
  }
}

}  // namespace

PairRow describePair(const PairTable& table, PackedCell cell) {
  const Ranking& ranking = *table.ranking;
  const Index row = rowOf(cell), column = columnOf(cell);
  const std::uint8_t flags = ranking.flags(row, column);
  PairRow pair{.score = ranking.scores(row, column),
               .status = statusOf(flags),
               .mine = (flags & mineFlag) != 0,
               .imputed = (flags & imputedFlag) != 0,
               .rankFor = ranksOf(table, ranking, row, column),
               .specificity = specificity(ranking, row, column)};
  addName(pair, *table.rows, row, ranking.rowLinks[row], [&](Index other) { return ranking.flags(other, column); });
  addName(pair, *table.columns, column, ranking.columnLinks[column],
          [&](Index other) { return ranking.flags(row, other); });
  for (const auto& [model, other] : table.others) {
    pair.others[model] = {other->scores(row, column), ranksOf(table, *other, row, column)};
  }
  return pair;
}

PairPage describePairs(const PairTable& table, const Selection& selection) {
  PairPage page{selection.total};
  for (const PackedCell cell : selection.cells) page.rows.push_back(describePair(table, cell));
  return page;
}

}  // namespace mircause

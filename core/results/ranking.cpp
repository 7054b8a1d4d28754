#include "results/ranking.hpp"

#include <cmath>

#include "base/blocks.hpp"
#include "base/limits.hpp"
#include "base/sorting.hpp"

namespace mircause {
namespace {

static_assert(limits.names <= 0xffff);

[[gnu::noinline]] void packPositions(std::span<PackedCell> cells, std::uint32_t columns) {
  for (PackedCell& cell : cells) cell = packCell(cell / columns, cell % columns);
}

std::vector<PackedCell> cellsFromHighest(const MatrixF& values) {
  std::vector<PackedCell> order = descendingOrder({values.data(), static_cast<std::size_t>(values.size())});
  inBlocks(order, 8192, [&](std::span<PackedCell> cells) { packPositions(cells, values.cols()); });
  return order;
}

/// Ranks the scores of one row or column, which must come from the highest down.
struct RankCounter {
  std::uint16_t seen = 0;
  std::uint16_t rank = 0;
  float last = NAN;

  std::uint16_t next(float score) {
    ++seen;
    if (score != last) rank = seen;
    last = score;
    return rank;
  }
};

[[gnu::noinline]] void assignRanks(Ranking& ranking, Index first, Index end, RankCounter* rows, RankCounter* columns) {
  for (Index place = first; place < end; ++place) {
    const Index row = rowOf(ranking.order[place]), column = columnOf(ranking.order[place]);
    const bool known = ranking.flags(row, column) & knownFlag;
    ranking.rowLinks[row] += known;
    ranking.columnLinks[column] += known;
    ranking.rankInRow(row, column) = known ? 0 : rows[row].next(ranking.scores(row, column));
    ranking.rankInColumn(row, column) = known ? 0 : columns[column].next(ranking.scores(row, column));
  }
}

void standardise(Ranking& ranking) {
  using Row = Eigen::Array<double, 1, Eigen::Dynamic>;
  const MatrixF& scores = ranking.scores;
  const auto row = [&](Index index) { return scores.row(index).array().cast<double>(); };
  Row mean = Row::Zero(scores.cols()), variance = mean;
  for (Index index = 0; index < scores.rows(); ++index) mean += row(index);
  mean /= static_cast<double>(scores.rows());
  for (Index index = 0; index < scores.rows(); ++index) variance += (row(index) - mean).square();
  // A column that is flat but for round-off says nothing about any row.
  Row spread = (variance / scores.rows()).sqrt();
  spread = (spread > 1e-6 * mean.abs()).select(spread, 0);
  const Row scale = (spread > 0).select(1 / spread, 0) / std::max<double>(1, (spread > 0).count());
  for (Index index = 0; index < scores.rows(); ++index) ranking.rowLevel.push_back(((row(index) - mean) * scale).sum());
  ranking.columnMean.assign(mean.begin(), mean.end());
  ranking.columnSpread.assign(spread.begin(), spread.end());
}

[[gnu::noinline]] void fillSpecificity(const Ranking& ranking, Index row, MatrixF& values) {
  for (Index column = 0; column < values.cols(); ++column) values(row, column) = specificity(ranking, row, column);
}

}  // namespace

Ranking rankPairs(const MatrixF& scores, const Mask& flags) {
  const Index rows = scores.rows(), columns = scores.cols();
  Ranking ranking{scores, flags, cellsFromHighest(scores)};
  ranking.rankInColumn.resize(rows, columns);
  ranking.rankInRow.resize(rows, columns);
  ranking.rowLinks.resize(rows);
  ranking.columnLinks.resize(columns);
  std::vector<RankCounter> rowCounters(rows), columnCounters(columns);
  for (Index first = 0; first < scores.size(); first += columns) {
    assignRanks(ranking, first, first + columns, rowCounters.data(), columnCounters.data());
  }
  standardise(ranking);
  return ranking;
}

double specificity(const Ranking& ranking, Index row, Index column) {
  const double spread = ranking.columnSpread[column];
  return spread > 0 ? (ranking.scores(row, column) - usualScore(ranking, row, column)) / spread : 0;
}

double usualScore(const Ranking& ranking, Index row, Index column) {
  return ranking.columnMean[column] + ranking.columnSpread[column] * ranking.rowLevel[row];
}

std::vector<PackedCell> specificOrder(const Ranking& ranking) {
  MatrixF values(ranking.scores.rows(), ranking.scores.cols());
  for (Index row = 0; row < values.rows(); ++row) fillSpecificity(ranking, row, values);
  return cellsFromHighest(values);
}

}  // namespace mircause

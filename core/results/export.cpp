#include "results/export.hpp"

#include <cmath>

#include "base/blocks.hpp"
#include "base/words.hpp"

namespace mircause {
namespace {

struct Facts {
  float score;
  std::uint16_t rankInColumn, rankInRow;
  std::uint8_t flags;
};

Facts factsOf(const Ranking& ranking, Index row, Index column) {
  return {ranking.scores(row, column), ranking.rankInColumn(row, column), ranking.rankInRow(row, column),
          ranking.flags(row, column)};
}

/// Writes rows from cells that are encoded once.
class PairWriter {
 public:
  PairWriter(const PairTable& table, SheetFormat format)
      : table_(table),
        sheet_(format),
        rows_(encodeAll(table.rows->names)),
        columns_(encodeAll(table.columns->names)),
        unlinked_(encodeAll({"", nameOf(table.rows->entity), nameOf(table.columns->entity), "both"})) {
    for (const char* status : enumNames(PairStatus{})) statuses_.push_back(sheet_.encode(status));
    for (const auto& [title, notes] : table.rows->notes) rowNotes_.push_back(encodeAll(notes));
    for (const auto& [title, notes] : table.columns->notes) columnNotes_.push_back(encodeAll(notes));
  }

  void header() {
    const std::string row = nameOf(table_.rows->entity), column = nameOf(table_.columns->entity);
    for (const std::string& title : Names{row, column, "score", "status", "rank_for_" + column, "rank_for_" + row,
                                          "specificity", "no_known_link"}) {
      sheet_.text(title);
    }
    for (const auto& axis : {table_.rows, table_.columns}) {
      for (const auto& [title, notes] : axis->notes) sheet_.text(title);
    }
    for (const auto& [model, other] : table_.others) {
      for (const std::string& title : Names{"_score", "_rank_for_" + column, "_rank_for_" + row})
        sheet_.text(model + title);
    }
    sheet_.endRow();
  }

  /// Cells in order of score lie all over the matrices. Reading a batch first lets those cache misses overlap.
  [[gnu::noinline]] void pairs(std::span<const PackedCell> cells) {
    batch_.clear();
    for (const PackedCell cell : cells) batch_.push_back(factsOf(*table_.ranking, rowOf(cell), columnOf(cell)));
    for (std::size_t index = 0; index < cells.size(); ++index)
      pair(rowOf(cells[index]), columnOf(cells[index]), batch_[index]);
  }

  std::string finish() { return sheet_.finish(); }

 private:
  void pair(Index row, Index column, const Facts& facts) {
    const Ranking& ranking = *table_.ranking;
    sheet_.encoded(rows_[row]);
    sheet_.encoded(columns_[column]);
    sheet_.number(facts.score);
    sheet_.encoded(statuses_[static_cast<int>(statusOf(facts.flags))]);
    ranks(facts);
    sheet_.number(static_cast<float>(std::round(specificity(ranking, row, column) * 1000) / 1000 + 0.0));
    sheet_.encoded(unlinked_[(ranking.rowLinks[row] == 0) + 2 * (ranking.columnLinks[column] == 0)]);
    for (const Names& notes : rowNotes_) sheet_.encoded(notes[row]);
    for (const Names& notes : columnNotes_) sheet_.encoded(notes[column]);
    for (const auto& [model, other] : table_.others) {
      const Facts theirs = factsOf(*other, row, column);
      sheet_.number(theirs.score);
      ranks(theirs);
    }
    sheet_.endRow();
  }

  [[nodiscard]] Names encodeAll(Names texts) const {
    for (std::string& text : texts) text = sheet_.encode(text);
    return texts;
  }

  void ranks(const Facts& facts) {
    for (const int rank : {facts.rankInColumn, facts.rankInRow}) {
      rank > 0 ? sheet_.number(rank) : sheet_.empty();
    }
  }

  const PairTable& table_;
  SheetWriter sheet_;
  Names rows_, columns_, unlinked_, statuses_;
  std::vector<Names> rowNotes_, columnNotes_;
  std::vector<Facts> batch_;
};

}  // namespace

std::string writePairs(const PairTable& table, const Selection& selection, SheetFormat format, bool header) {
  PairWriter writer(table, format);
  if (header) writer.header();
  inBlocks(selection.cells, 256, [&](std::span<const PackedCell> cells) { writer.pairs(cells); });
  return writer.finish();
}

}  // namespace mircause

#include "results/export.hpp"

#include <cmath>

#include "base/words.hpp"

namespace mircause {
namespace {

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

  [[gnu::noinline]] void pair(Index row, Index column) {
    const Ranking& ranking = *table_.ranking;
    sheet_.encoded(rows_[row]);
    sheet_.encoded(columns_[column]);
    sheet_.number(ranking.scores(row, column));
    sheet_.encoded(statuses_[static_cast<int>(statusOf(ranking.flags(row, column)))]);
    ranks(ranking, row, column);
    sheet_.number(static_cast<float>(std::round(specificity(ranking, row, column) * 1000) / 1000 + 0.0));
    sheet_.encoded(unlinked_[(ranking.rowLinks[row] == 0) + 2 * (ranking.columnLinks[column] == 0)]);
    for (const Names& notes : rowNotes_) sheet_.encoded(notes[row]);
    for (const Names& notes : columnNotes_) sheet_.encoded(notes[column]);
    for (const auto& [model, other] : table_.others) {
      sheet_.number(other->scores(row, column));
      ranks(*other, row, column);
    }
    sheet_.endRow();
  }

  std::string finish() { return sheet_.finish(); }

 private:
  [[nodiscard]] Names encodeAll(Names texts) const {
    for (std::string& text : texts) text = sheet_.encode(text);
    return texts;
  }

  void ranks(const Ranking& ranking, Index row, Index column) {
    for (const int rank : {ranking.rankInColumn(row, column), ranking.rankInRow(row, column)}) {
      rank > 0 ? sheet_.encoded(std::to_string(rank)) : sheet_.empty();
    }
  }

  const PairTable& table_;
  SheetWriter sheet_;
  Names rows_, columns_, unlinked_, statuses_;
  std::vector<Names> rowNotes_, columnNotes_;
};

}  // namespace

std::string writePairs(const PairTable& table, const Selection& selection, SheetFormat format, bool header) {
  PairWriter writer(table, format);
  if (header) writer.header();
  for (const PackedCell cell : selection.cells) writer.pair(rowOf(cell), columnOf(cell));
  return writer.finish();
}

}  // namespace mircause

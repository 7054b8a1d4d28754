#pragma once

#include <cstdint>
#include <map>

#include "study/text/strings.hpp"

namespace mircause {

/// Where a text came from.
struct DocumentOrigin {
  /// For messages.
  std::string file;
  /// The sheet of a workbook or the member of an archive; else empty.
  std::string sheet;
  bool workbook = false;
  /// What stood between the file's cells: see `chooseDelimiter`.
  std::string delimiter = "\t";
  /// The text has been split already, with quotes removed and a tab between cells.
  bool split = false;
};

/// One sheet or text as lines of cells, rid of what carries no meaning: kinds of line end, kinds of space, invisible
/// marks. It keeps the text once and splits a line when asked, so a cell costs no more than its letters.
class Document {
 public:
  Document(std::string text, DocumentOrigin origin);

  [[nodiscard]] const DocumentOrigin& origin() const { return origin_; }
  [[nodiscard]] int lines() const { return static_cast<int>(starts_.size()) - 1; }
  /// Counted from 0, with a tab between cells.
  [[nodiscard]] Text line(int index) const {
    return Text(text_).substr(starts_[index], starts_[index + 1] - starts_[index] - 1);
  }
  [[nodiscard]] bool isBlank(int index) const { return trim(line(index)).empty(); }
  /// The trimmed cells of a line, into a list that can be used again.
  void split(int index, Cells& cells) const;
  [[nodiscard]] Cells cells(int index) const;

 private:
  void rejoinNames();

  std::string text_;
  std::vector<std::uint32_t> starts_;
  DocumentOrigin origin_;
};

using Documents = std::map<int, Document>;

/// The cell in `column`, or an empty one if the row is shorter or the column is -1.
inline Text cellAt(const Cells& cells, int column) {
  return column >= 0 && column < std::ssize(cells) ? cells[column] : Text();
}

/// What stands between the cells of a text that starts with `head`: a tab, semicolon, comma, bar or space; or "" for
/// FASTA and OBO, which have no cells. The comma in "Carcinoma, Hepatocellular" does not count.
std::string chooseDelimiter(Text head);

}  // namespace mircause

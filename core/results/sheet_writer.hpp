#pragma once

#include <array>
#include <string_view>

#include "base/matrix.hpp"

namespace mircause {

/// `json` is a list of rows, each a list of texts, numbers and nulls. The package makes workbooks from it.
enum class SheetFormat { tsv, csv, json };
constexpr auto enumNames(SheetFormat) { return std::array{"tsv", "csv", "json"}; }

/// Writes a table cell by cell. Text stays text: in TSV and CSV, a cell that a spreadsheet would take for a formula
/// gets an apostrophe in front.
class SheetWriter {
 public:
  explicit SheetWriter(SheetFormat format) : format_(format) {}

  /// `text` as a cell, to prepare once what is written often.
  [[nodiscard]] std::string encode(std::string_view text) const;

  void encoded(std::string_view cell);
  void text(std::string_view text) { encoded(encode(text)); }
  /// With the fewest digits that read back the same. NaN is an empty cell.
  void number(double number);
  void number(float number);
  void number(int number);
  void empty();
  void endRow();

  std::string finish();

 private:
  /// Writes what goes before a cell, and returns room for `size` bytes of it.
  char* startCell(std::size_t size);
  template <class Number>
  void shortest(Number number);

  SheetFormat format_;
  /// Filled up to `used_`. Appending to a string costs several calls a piece, and there are tens of millions.
  std::string content_;
  std::size_t used_ = 0;
  bool inRow_ = false;
};

/// A matrix with `corner` and `names` as its first row, and `names` down its first column.
std::string writeSquareMatrix(const Matrix& values, const std::string& corner, const Names& names, SheetFormat format);

}  // namespace mircause

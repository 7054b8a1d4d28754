#include "results/sheet_writer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/words.hpp"

namespace mircause {

std::string SheetWriter::encode(std::string_view text) const {
  if (format_ == SheetFormat::json) return nlohmann::json(text).dump();
  const bool formula = !text.empty() && std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos;
  std::string cell = (formula ? "'" : "") + std::string(text);
  // Semicolons too, which some spreadsheets split a CSV file on.
  if (cell.find_first_of(format_ == SheetFormat::csv ? "\",;\t\r\n" : "\"\t\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void SheetWriter::startCell() {
  if (inRow_) {
    content_ += format_ == SheetFormat::tsv ? '\t' : ',';
  } else if (format_ == SheetFormat::json) {
    content_ += content_.empty() ? "[[" : ",[";
  }
  inRow_ = true;
}

void SheetWriter::encoded(std::string_view cell) {
  startCell();
  content_ += cell;
}

void SheetWriter::number(double number) {
  if (std::isnan(number)) return empty();
  startCell();
  appendNumber(content_, number);
}

void SheetWriter::number(float number) {
  if (std::isnan(number)) return empty();
  startCell();
  appendNumber(content_, number);
}

void SheetWriter::empty() { encoded(format_ == SheetFormat::json ? "null" : ""); }

void SheetWriter::endRow() {
  content_ += format_ == SheetFormat::json ? ']' : '\n';
  inRow_ = false;
}

std::string SheetWriter::finish() {
  if (format_ == SheetFormat::json) content_ += content_.empty() ? "[]" : "]";
  return std::move(content_);
}

std::string writeSquareMatrix(const Matrix& values, const std::string& corner, const Names& names, SheetFormat format) {
  SheetWriter sheet(format);
  sheet.text(corner);
  for (const std::string& name : names) sheet.text(name);
  sheet.endRow();
  for (Index row = 0; row < values.rows(); ++row) {
    sheet.text(names[row]);
    for (const double value : values.row(row)) sheet.number(value);
    sheet.endRow();
  }
  return sheet.finish();
}

}  // namespace mircause

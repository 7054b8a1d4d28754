#include "results/sheet_writer.hpp"

#include <charconv>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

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

char* SheetWriter::startCell(std::size_t size) {
  // Two bytes before the cell, and two to end the row and the sheet.
  if (used_ + size + 4 > content_.size()) content_.resize((used_ + size + 4) * 3 / 2);
  char* const bytes = content_.data();
  if (inRow_) {
    bytes[used_++] = format_ == SheetFormat::tsv ? '\t' : ',';
  } else if (format_ == SheetFormat::json) {
    bytes[used_] = used_ == 0 ? '[' : ',';
    bytes[used_ + 1] = '[';
    used_ += 2;
  }
  inRow_ = true;
  return bytes + used_;
}

void SheetWriter::encoded(std::string_view cell) {
  char* const room = startCell(cell.size());
  if (!cell.empty()) std::memcpy(room, cell.data(), cell.size());
  used_ += cell.size();
}

template <class Number>
void SheetWriter::shortest(Number number) {
  if (std::isnan(number)) return empty();
  constexpr std::size_t longest = 32;
  char* const room = startCell(longest);
  used_ += std::to_chars(room, room + longest, number).ptr - room;
}

void SheetWriter::number(double number) { shortest(number); }
void SheetWriter::number(float number) { shortest(number); }
void SheetWriter::number(int number) { shortest(number); }

void SheetWriter::empty() { encoded(format_ == SheetFormat::json ? "null" : ""); }

void SheetWriter::endRow() {
  content_.at(used_++) = format_ == SheetFormat::json ? ']' : '\n';
  inRow_ = false;
}

std::string SheetWriter::finish() {
  content_.resize(used_);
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

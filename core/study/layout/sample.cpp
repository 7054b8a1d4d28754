#include "study/layout/sample.hpp"

#include <array>

#include "study/text/numbers.hpp"

namespace mircause {

std::vector<SampleRow> sampleRows(const Document& document) {
  constexpr std::size_t leading = 40;
  const int stride = std::max(1, document.lines() / 80);
  std::vector<SampleRow> rows;
  Cells cells;
  std::size_t comments = 0;
  for (int line = 0; line < document.lines(); ++line) {
    if (document.isBlank(line)) continue;
    document.split(line, cells);
    cells.resize(std::min(cells.size(), sampledColumns));
    const auto filled = std::ranges::count_if(cells, [](Text cell) { return !cell.empty(); });
    rows.push_back({line, cells, static_cast<int>(filled)});
    comments += cells[0].starts_with('#') && comments < 1000;
    if (rows.size() >= leading + comments) line += stride - 1;
  }
  return rows;
}

SampleColumns sampleColumns(const std::vector<SampleRow>& rows, int first, const Cells& header) {
  SampleColumns columns(header.size());
  for (const SampleRow& row : rows) {
    if (row.line >= first) columns.resize(std::max(columns.size(), row.cells.size()));
  }
  for (int index = 0; index < std::ssize(columns); ++index) {
    SampleColumn& column = columns[index];
    column.header = cellAt(header, index);
    std::array<int, 6> counts{};
    for (const SampleRow& row : rows) {
      if (row.line < first || row.cells[0].starts_with('#')) continue;
      column.cells.push_back(cellAt(row.cells, index));
      ++counts[static_cast<int>(kindOf(column.cells.back()))];
    }
    counts[static_cast<int>(CellKind::missing)] = 0;
    // A column of miRNAs may have more of the user's own names than of miRBase's.
    counts[static_cast<int>(CellKind::mirna)] *= 2;
    column.kind = static_cast<CellKind>(std::ranges::max_element(counts) - counts.begin());
  }
  while (!columns.empty() && columns.back().kind == CellKind::missing && columns.back().header.empty()) {
    columns.pop_back();
  }
  return columns;
}

bool countsLines(const Cells& cells, int lines) {
  std::vector<int> numbers;
  for (const Text cell : cells) {
    const auto number = wholeNumber(cell);
    if (!number || *number > lines) return false;
    numbers.push_back(*number);
  }
  sortDistinct(numbers);
  return numbers.size() == cells.size();
}

bool arePlaceholders(const Cells& labels) {
  std::optional<int> expected;
  for (Text label : labels) {
    if (!skipPrefix(label, "V")) skipPrefix(label, "X");
    const auto number = wholeNumber(label);
    if (!number || (expected ? *number != *expected : *number > 1)) return false;
    expected = *number + 1;
  }
  return true;
}

}  // namespace mircause

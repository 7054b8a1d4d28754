#include <cmath>
#include <unordered_map>

#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/read/grid.hpp"
#include "study/read/values.hpp"

namespace mircause {
namespace {

bool same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

bool isTotal(Text name) {
  return name.size() < 12 && !hasDigit(name) && isOneOf(headerWord(name), "total totals grandtotal sum mean average");
}

std::vector<Cells> firstRows(const Input& input) {
  std::vector<Cells> rows;
  for (int line = input.layout.firstRow; line < input.document.lines() && rows.size() < 30; ++line) {
    if (!input.document.isBlank(line)) rows.push_back(input.document.cells(line));
  }
  return rows;
}

/// The header, with each cell above its column. R writes none above the row names, so that its header is one short.
Cells alignedHeader(const Input& input, const std::vector<Cells>& rows) {
  const Layout& layout = input.layout;
  if (layout.header < 0) return {};
  Cells header = input.document.cells(layout.header);
  while (!header.empty() && header.back().empty()) header.pop_back();
  const Text corner = cellAt(header, layout.labelColumn);
  if (corner.empty() || layout.labelColumn > layout.firstValue) return header;
  const auto isLonger = [&](const Cells& row) { return !cellAt(row, static_cast<int>(header.size())).empty(); };
  const auto isNamedByCorner = [&](const Cells& row) {
    return cellAt(row, layout.labelColumn) == corner && row.size() > header.size();
  };
  if (isIdentifier(corner) || std::ranges::any_of(rows, isNamedByCorner) ||
      2 * std::ranges::count_if(rows, isLonger) > std::ssize(rows)) {
    header.insert(header.begin() + layout.labelColumn, Text());
  }
  return header;
}

/// Whether a column holds words and no numbers.
bool holdsWords(const std::vector<Cells>& rows, int column) {
  bool words = false;
  for (const Cells& row : rows) {
    const CellKind kind = kindOf(cellAt(row, column));
    if (kind == CellKind::number) return false;
    words |= kind != CellKind::missing;
  }
  return words;
}

/// Where the names and the values of a matrix are.
struct Frame {
  int labels = -1;
  std::vector<int> values;
  /// Above the values; none without a header.
  Cells names;
  /// The cells that a row has.
  int width = 0;
};

Frame frameOf(Input& input) {
  const std::vector<Cells> rows = firstRows(input);
  if (rows.empty()) input.fail("it has no rows.");
  const Cells header = alignedHeader(input, rows);
  Frame frame{.labels = input.layout.labelColumn, .width = static_cast<int>(header.size())};
  if (header.empty()) return frame;
  if (frame.labels < 0 && holdsWords(rows, frame.width - 1) && !isIdentifier(header.back()))
    frame.labels = frame.width - 1;
  frame.width = std::max(frame.width, frame.labels + 1);
  for (int column = input.layout.firstValue; column < frame.width; ++column) {
    if (column == frame.labels) continue;
    const Text name = cellAt(header, column);
    const auto namesRow = [&](const Cells& row) { return cellAt(row, frame.labels) == name; };
    if (isTotal(name) || (holdsWords(rows, column) && !isIdentifier(name) && std::ranges::none_of(rows, namesRow))) {
      input.note(sentence("Column ", quote(name), " holds words or totals, and was not read."));
    } else {
      frame.values.push_back(column);
      frame.names.push_back(name);
    }
  }
  return frame;
}

/// A line of words under a matrix, as against a row without data.
bool isFootnote(const Input& input, int line, const Cells& columns) {
  const Text text = trim(input.document.line(line));
  if (contains(text, "\t") || !contains(text, " ") || kindOf(text) != CellKind::text) return false;
  const bool couldBeRow = columnEntity(input.role()) == Entity::disease && looksLikeDisease(text);
  return !couldBeRow && std::ranges::count(columns, text) == 0;
}

/// Takes each side's names from its list, or from the matrix, or for a square matrix from the other side.
void nameSides(Input& input, Grid& grid, const Frame& frame, int widest) {
  const std::size_t count = grid.rows.size();
  if (!input.rowNames.empty() || frame.labels < 0 || arePlaceholders(grid.rows)) grid.rows = input.rowNames;
  grid.columns = input.columnNames.empty() && !arePlaceholders(frame.names) ? frame.names : input.columnNames;
  if (isSquare(input.role()) && grid.rows.empty() != grid.columns.empty()) {
    input.note("It has names on one side only. The other side is taken to have the same names in the same order.");
    grid.rows = grid.columns = grid.rows.empty() ? grid.columns : grid.rows;
  }
  const int width = frame.width > 0 ? static_cast<int>(frame.values.size()) : widest - input.layout.firstValue;
  if (grid.columns.empty() && hasBareColumns(input.role())) {
    for (int column = 1; column <= width; ++column) grid.columns.push_back(input.keep(std::to_string(column)));
  }
  if (grid.rows.size() != count || grid.columns.empty() || (frame.width > 0 && std::ssize(grid.columns) != width)) {
    input.fail(sentence("it has ", count, " rows and ", width, " columns, but ", grid.rows.size(), " row names and ",
                        grid.columns.size(), " column names. Give each row and column one name."));
  }
}

[[gnu::noinline]] void readRow(const Input& input, const ValueReader& reader, const Frame& frame, int line,
                               Cells& cells, double* row) {
  input.document.split(line, cells);
  while (std::ssize(cells) > frame.width && cells.back().empty()) cells.pop_back();
  if (std::ssize(cells) > frame.width || std::ssize(cells) <= frame.values.back()) {
    input.fail(line, sentence("it has ", cells.size(), " cells, where the matrix has ", frame.width,
                              ". Give every row a cell for each column."));
  }
  for (const int column : frame.values) *row++ = reader.read(cells[column], line, column);
}

/// A row that is there twice is a duplicate. With other values the second time it is refused, except in profiles,
/// where it is one more locus or arm.
void markRepeats(const Input& input, Grid& grid, bool rows) {
  const Cells& names = rows ? grid.rows : grid.columns;
  std::unordered_multimap<Text, Index> seen;
  for (Index at = 0; at < std::ssize(names); ++at) {
    const auto equal = [&](const auto& earlier) {
      return rows ? grid.values.row(at).binaryExpr(grid.values.row(earlier.second), &same).all()
                  : grid.values.col(at).binaryExpr(grid.values.col(earlier.second), &same).all();
    };
    const auto [from, to] = seen.equal_range(names[at]);
    if (std::any_of(from, to, equal)) {
      if (rows) grid.places[at].duplicate = true;
    } else if (from != to && !isProfile(input.role())) {
      input.fail(rows ? grid.places[at].line : std::max(input.layout.header, 0),
                 sentence(quote(names[at]), " names two ", rows ? "rows" : "columns",
                          " with different values. Remove or rename one."));
    } else if (!names[at].empty() && seen.count(names[at]) < 100) {
      seen.emplace(names[at], at);
    }
  }
}

}  // namespace

Grid readMatrix(Input& input) {
  Frame frame = frameOf(input);
  Grid grid;
  int widest = 0;
  input.forEachRow([&](int line, const Cells& cells) {
    const Text name = cellAt(cells, frame.labels);
    if (isTotal(name) || isFootnote(input, line, frame.names)) return input.leaveOut(line, "a total or a note");
    grid.places.push_back({line, static_cast<int>(grid.places.size())});
    grid.rows.push_back(name);
    widest = std::max(widest, static_cast<int>(cells.size()));
  });
  nameSides(input, grid, frame, widest);
  if (frame.width == 0) {
    frame.width = input.layout.firstValue + static_cast<int>(grid.columns.size());
    for (int column = input.layout.firstValue; column < frame.width; ++column) frame.values.push_back(column);
  }

  const ValueReader reader(input, frame.values.front(), frame.values.back() + 1);
  grid.values = emptyMatrix(input, grid.rows.size(), grid.columns.size());
  Cells cells;
  for (const Grid::Place& place : grid.places)
    readRow(input, reader, frame, place.line, cells, &grid.values(place.row, 0));
  for (const bool rows : {true, false}) markRepeats(input, grid, rows);
  return grid;
}

}  // namespace mircause

#include "study/read/grid.hpp"

#include <cmath>
#include <limits>
#include <unordered_map>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/layout/roles.hpp"
#include "study/read/values.hpp"

namespace mircause {
namespace {

bool same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

Matrix emptyMatrix(const Input& input, std::size_t rows, std::size_t columns) {
  if (static_cast<double>(rows) * static_cast<double>(columns) > limits.cells) {
    throw Error(ErrorCode::limit, sentence(input.label(), " makes a ", rows, " by ", columns,
                                           " matrix, and the limit is ", limits.cells, " cells."));
  }
  return Matrix::Constant(static_cast<Index>(rows), static_cast<Index>(columns),
                          std::numeric_limits<double>::quiet_NaN());
}

/// The names above the values. R writes no cell above the row names, so that its header is one cell short.
Cells headerNames(const Input& input) {
  const Layout& layout = input.layout;
  if (layout.header < 0) return {};
  Cells header = input.document.cells(layout.header);
  while (!header.empty() && header.back().empty()) header.pop_back();
  int first = layout.firstValue;
  if (const Text corner = cellAt(header, layout.labelColumn); !corner.empty()) {
    int rows = 0;
    int longer = 0;
    bool cornerIsName = isIdentifier(corner);
    for (int line = layout.firstRow; line < input.document.lines() && rows < 50; ++line) {
      if (input.document.isBlank(line)) continue;
      const Cells cells = input.document.cells(line);
      ++rows;
      longer += !cellAt(cells, static_cast<int>(header.size())).empty();
      cornerIsName |= cellAt(cells, layout.labelColumn) == corner && cells.size() > header.size();
    }
    if (cornerIsName || longer * 2 > rows) --first;
  }
  header.erase(header.begin(), header.begin() + std::min<long>(first, std::ssize(header)));
  return header;
}

[[gnu::noinline]] void readRow(const ValueReader& reader, const Cells& cells, int line, int first, Matrix& values,
                               Index row) {
  for (int column = 0; column < values.cols(); ++column) {
    values(row, column) = reader.read(cells[first + column], line, first + column);
  }
}

void checkWidth(const Input& input, int line, const Cells& cells, int wanted) {
  int count = static_cast<int>(cells.size());
  while (count > wanted && cells[count - 1].empty()) --count;
  if (count == wanted) return;
  const int first = input.layout.firstValue;
  input.fail(line, sentence("it has ", std::max(0, count - first), " values, but the matrix has ", wanted - first,
                            " columns. Give every row a cell for each column."));
}

/// A line of words under a matrix, as against a row without data.
bool isFootnote(const Input& input, int line, const Cells& columns) {
  const Text text = trim(input.document.line(line));
  if (contains(text, "\t") || !contains(text, " ") || kindOf(text) != CellKind::text) return false;
  const bool couldBeRow = columnEntity(input.role()) == Entity::disease && looksLikeDisease(text);
  return !couldBeRow && std::ranges::count(columns, text) == 0;
}

/// Takes each side's names from its list, or from the matrix, or for a square matrix from the other side.
void nameSides(Input& input, Grid& grid, int width) {
  const std::size_t count = grid.rows.size();
  const bool square = isSquare(input.role());
  if (!input.rowNames.empty() || input.layout.labelColumn < 0 || arePlaceholders(grid.rows)) grid.rows = input.rowNames;
  if (!input.columnNames.empty() || arePlaceholders(grid.columns)) grid.columns = input.columnNames;
  if (square && grid.rows.empty() != grid.columns.empty()) {
    input.note("It has names on one side only. The other side is taken to have the same names in the same order.");
    grid.rows = grid.columns = grid.rows.empty() ? grid.columns : grid.rows;
  }
  const bool numberColumns = grid.columns.empty() && hasBareColumns(input.role());
  for (int column = 1; numberColumns && column <= width; ++column)
    grid.columns.push_back(input.keep(std::to_string(column)));
  if (grid.rows.size() != count || grid.columns.empty()) {
    input.fail(sentence("it has ", count, " rows, with ", grid.rows.size(), " row names and ", grid.columns.size(),
                        " column names. Give each row and column one name."));
  }
}

Grid readMatrix(Input& input) {
  const int first = input.layout.firstValue;
  Grid grid{.columns = headerNames(input)};
  int width = 0;
  input.forEachRow([&](int line, const Cells& cells) {
    if (isFootnote(input, line, grid.columns)) return input.leaveOut(line, "a note, not a row of the matrix");
    grid.places.push_back({line, static_cast<int>(grid.places.size())});
    grid.rows.push_back(cellAt(cells, input.layout.labelColumn));
    width = std::max(width, static_cast<int>(cells.size()) - first);
  });
  nameSides(input, grid, width);

  const int end = first + static_cast<int>(grid.columns.size());
  const ValueReader reader(input, first, end);
  grid.values = emptyMatrix(input, grid.rows.size(), grid.columns.size());
  Cells cells;
  for (const Grid::Place& place : grid.places) {
    input.document.split(place.line, cells);
    checkWidth(input, place.line, cells, end);
    readRow(reader, cells, place.line, first, grid.values, place.row);
  }
  return grid;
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

Grid readThreeColumns(Input& input) {
  const Role role = input.role();
  const bool square = isSquare(role);
  const int valueColumn = input.layout.columnOf(Field::value);
  if (valueColumn < 0 && role != Role::network) {
    input.fail(
        sentence("it should hold ", expectedContent(role), ", or two columns of names and one headed \"value\"."));
  }
  const std::vector<Field> needed = fieldsNeededBy(role);
  const int nameColumns[] = {input.layout.nameColumn(needed, 0), input.layout.nameColumn(needed, 1)};
  const ValueReader reader(input, std::max(valueColumn, 0), valueColumn + 1);
  Grid grid;
  std::unordered_map<Text, int> positions[2];
  const auto positionOf = [&](const Cells& cells, int side) {
    const Text name = cellAt(cells, nameColumns[side]);
    if (square) side = 0;
    Cells& names = side == 0 ? grid.rows : grid.columns;
    const auto [entry, added] = positions[side].try_emplace(name, static_cast<int>(names.size()));
    if (added) names.push_back(name);
    return entry->second;
  };
  std::vector<double> values;
  input.forEachRow([&](int line, const Cells& cells) {
    if (cellAt(cells, nameColumns[0]).empty() || cellAt(cells, nameColumns[1]).empty())
      return input.leaveOut(line, "lacks a name");
    grid.places.push_back({line, positionOf(cells, 0), positionOf(cells, 1)});
    values.push_back(valueColumn < 0 ? 1 : reader.read(cellAt(cells, valueColumn), line, valueColumn));
  });
  if (square) grid.columns = grid.rows;
  grid.values = emptyMatrix(input, grid.rows.size(), grid.columns.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    Grid::Place& place = grid.places[index];
    double& cell = grid.values(place.row, place.column);
    place.duplicate = !std::isnan(cell);
    if (place.duplicate && !std::isnan(values[index]) && cell != values[index]) {
      input.fail(place.line, sentence(quote(grid.rows[place.row]), " and ", quote(grid.columns[place.column]),
                                      " have another value on an earlier line. Keep one."));
    }
    cell = std::fmax(cell, values[index]);
  }
  for (Index at = 0; square && role != Role::network && at < grid.values.rows(); ++at) {
    if (std::isnan(grid.values(at, at))) grid.values(at, at) = 1;
  }
  return grid;
}

/// Refuses, say, a disease matrix that was given as one of miRNAs, whose names would else all become miRNAs.
void checkEntity(const Input& input, const Cells& names, std::optional<Entity> wanted) {
  if (!wanted) return;
  const Cells sample(names.begin(), names.begin() + std::min<long>(200, std::ssize(names)));
  const auto seen = entityOf(sample);
  if (!seen || seen == wanted || likeness(sample, *wanted) > 0 || likeness(sample, *seen) < 0.4) return;
  input.fail(
      sentence("it should hold ", expectedContent(input.role()), ", but has names such as ", quote(sample[0]), "."));
}

}  // namespace

Grid readGrid(Input& input) {
  const Role role = input.role();
  const bool matrix = input.layout.shape == Shape::grid;
  Grid grid = matrix ? readMatrix(input) : readThreeColumns(input);
  for (const bool rows : {true, false}) {
    if (matrix) markRepeats(input, grid, rows);
  }
  if (matrix && !isSquare(role) && isTurned(grid.rows, grid.columns, *rowEntity(role), columnEntity(role))) {
    std::swap(grid.rows, grid.columns);
    grid.values.transposeInPlace();
    for (Grid::Place& place : grid.places) std::swap(place.row, place.column);
  }
  checkEntity(input, grid.rows, rowEntity(role));
  checkEntity(input, grid.columns, columnEntity(role));
  return grid;
}

}  // namespace mircause

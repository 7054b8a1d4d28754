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

Matrix emptyMatrix(const Input& input, std::size_t rows, std::size_t columns) {
  if (static_cast<double>(rows) * static_cast<double>(columns) > limits.cells) {
    throw Error(ErrorCode::limit, sentence(input.label(), " makes a ", rows, " by ", columns,
                                           " matrix, and the limit is ", limits.cells, " cells."));
  }
  return Matrix::Constant(static_cast<Index>(rows), static_cast<Index>(columns),
                          std::numeric_limits<double>::quiet_NaN());
}

Grid readGrid(Input& input) {
  const Role role = input.role();
  const bool matrix = input.layout.shape == Shape::grid;
  Grid grid = matrix ? readMatrix(input) : readThreeColumns(input);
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

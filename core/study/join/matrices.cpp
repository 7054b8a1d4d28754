#include <cmath>
#include <limits>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/join/join.hpp"
#include "study/layout/roles.hpp"

namespace mircause {
namespace {

/// A column of the file, and the study's column that it goes to.
struct Move {
  int from = 0;
  int to = 0;
};

/// Where several names become one, it takes the best-matching pair.
[[gnu::noinline]] void moveRow(const double* from, double* to, const std::vector<Move>& moves) {
  for (const Move& move : moves) {
    if (std::isnan(to[move.to]) || from[move.from] > to[move.to]) to[move.to] = from[move.from];
  }
}

void accountForLines(Input& input, const Grid& grid, Roster& down, Roster& across) {
  for (const Grid::Place& place : grid.places) {
    if (place.row >= 0 && down.positions(grid.rows[place.row]).empty()) {
      input.leaveOut(place.line, down.absence(grid.rows[place.row]));
    } else if (place.column >= 0 && across.positions(grid.columns[place.column]).empty()) {
      input.leaveOut(place.line, across.absence(grid.columns[place.column]));
    } else {
      input.use(place.line, place.duplicate);
    }
  }
}

/// The file's matrix over the study's names. The file's own copy is freed.
Matrix byName(File& file, Naming& naming) {
  const Grid grid = std::move(file.grid);
  Roster& down = naming.roster(*rowEntity(file.role()));
  Roster& across = naming.roster(*columnEntity(file.role()));
  std::vector<Move> moves;
  Names lost;
  for (int column = 0; column < std::ssize(grid.columns); ++column) {
    const std::vector<int>& positions = across.positions(grid.columns[column]);
    for (const int position : positions) moves.push_back({column, position});
    if (positions.empty()) lost.push_back(quote(grid.columns[column]));
  }
  Matrix values =
      Matrix::Constant(std::ssize(down.names()), std::ssize(across.names()), std::numeric_limits<double>::quiet_NaN());
  Cells firstTyped(down.names().size());
  for (int row = 0; row < std::ssize(grid.rows) && !moves.empty(); ++row) {
    for (const int position : down.positions(grid.rows[row])) {
      moveRow(&grid.values(row, 0), &values(position, 0), moves);
      if (firstTyped[position].empty()) firstTyped[position] = grid.rows[row];
      if (firstTyped[position] != grid.rows[row])
        file.input.note("Where several of its names became one, that has their largest value.");
    }
  }
  accountForLines(file.input, grid, down, across);
  if (!lost.empty() && file.input.layout.shape == Shape::grid) {
    file.input.note(sentence("Columns left out: ", lost.size(), " (", shorten(listed(lost), 200), ")."));
  }
  return values;
}

/// A pair that is given one way round, as in a triangle or a list of edges, holds both ways.
[[gnu::noinline]] void mirrorRow(Matrix& values, Index row) {
  for (Index column = 0; column < values.cols(); ++column) {
    if (std::isnan(values(row, column))) values(row, column) = values(column, row);
  }
}

/// In a list of edges, two of its names that are not on one line have no edge.
void fillNonEdges(Matrix& values) {
  const Eigen::Array<bool, Eigen::Dynamic, 1> named = !values.array().isNaN().rowwise().all();
  for (Index row = 0; row < values.rows(); ++row) {
    for (Index column = 0; column < values.cols(); ++column) {
      if (named[row] && named[column] && std::isnan(values(row, column))) values(row, column) = 0;
    }
  }
}

void addSquare(File& file, Naming& naming, std::vector<GivenMatrix>& matrices) {
  const Input& input = file.input;
  const bool network = file.role() == Role::network;
  const bool view = network || file.role() == Role::similarity;
  const auto size = std::ssize(naming.roster(*rowEntity(file.role())).names());
  if (size * size > limits.cells || std::ssize(matrices) >= limits.views) {
    throw Error(ErrorCode::limit,
                sentence(input.label(), " is past the limit of ", limits.views, " matrices of a kind, with ",
                         limits.cells, " cells each over the study's names."));
  }
  std::string name =
      view ? input.layout.view
           : input.source.settings.view.value_or(fileStem(telltaleName(input.document, input.source.name)));
  if (std::ranges::count(matrices, name, &GivenMatrix::name) > 0) {
    input.fail(sentence("another file also gives the ", view ? "view " : "similarity ", quote(name),
                        ". Leave one out, or give it another name."));
  }
  Matrix values = byName(file, naming);
  for (Index row = 0; row < values.rows(); ++row) mirrorRow(values, row);
  if (network && input.layout.shape == Shape::records) fillNonEdges(values);
  const auto place = std::ranges::lower_bound(matrices, name, {}, &GivenMatrix::name);
  matrices.insert(place, {std::move(name), std::move(values), network});
}

}  // namespace

void joinMatrices(Files& files, Naming& naming, Study& study) {
  for (File& file : files) {
    if (file.role() == Role::similarity || file.role() == Role::network) addSquare(file, naming, study.views);
    if (file.role() == Role::diseaseSimilarity) addSquare(file, naming, study.diseaseSimilarities);
    if (file.role() == Role::drugSimilarity) addSquare(file, naming, study.drugs.similarities);
  }
  if (File* file = onlyFile(files, Role::scores)) study.scores = byName(*file, naming);
}

}  // namespace mircause

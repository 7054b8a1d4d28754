#include "similarity/functional.hpp"

#include <cmath>

#include "similarity/overlap.hpp"

namespace mircause {
namespace {

/// Raises `best` to each column's highest similarity to one of `linked`.
[[gnu::noinline]] void findBestMatches(const std::vector<int>& linked, const Matrix& similarity, double* best) {
  const Index columns = similarity.cols();
  for (const int own : linked) {
    const double* row = similarity.row(own).data();
    for (Index column = 0; column < columns; ++column)
      best[column] = std::max(best[column], row[column]);  // Skips NaN.
    if (std::isnan(row[own])) best[own] = std::max(best[own], 1.0);
  }
}

[[gnu::noinline]] void addRows(const Matrix& matrix, const std::vector<int>& rows, Matrix::RowXpr sum) {
  for (const int row : rows) sum += matrix.row(row);
}

}  // namespace

Matrix bestMatchSimilarity(const Mask& links, const Matrix& columnSimilarity) {
  const SetList linked = linkedColumns(links);
  const Index rows = links.rows();
  Matrix best = Matrix::Zero(rows, links.cols());
  for (Index row = 0; row < rows; ++row) findBestMatches(linked[row], columnSimilarity, best.row(row).data());

  const Matrix bestByColumn = best.transpose();
  Matrix result = Matrix::Zero(rows, rows);
  for (Index row = 0; row < rows; ++row) addRows(bestByColumn, linked[row], result.row(row));

  for (Index a = 0; a < rows; ++a) {
    for (Index b = 0; b <= a; ++b) {
      const auto matches = static_cast<double>(linked[a].size() + linked[b].size());
      const bool known = !linked[a].empty() && !linked[b].empty();
      result(a, b) = result(b, a) = known ? (result(a, b) + result(b, a)) / matches : NAN;
    }
  }
  return result;
}

}  // namespace mircause

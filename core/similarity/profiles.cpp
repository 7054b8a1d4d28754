#include "similarity/profiles.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/linear_algebra.hpp"
#include "similarity/hypergeometric.hpp"
#include "similarity/overlap.hpp"

namespace mircause {
namespace {

/// log2 of a billion reads: no table on a log scale goes higher.
constexpr double largestScaledValue = 30;

std::vector<Index> rowsWithData(const Matrix& values) {
  std::vector<Index> rows;
  for (Index row = 0; row < values.rows(); ++row) {
    if (!values.row(row).array().isNaN().all()) rows.push_back(row);
  }
  return rows;
}

/// Eq. 3 between `profiles`, each pair over the columns where neither is NaN. They are the given `rows` of a result
/// with `count` rows.
Matrix tanimoto(Matrix profiles, const std::vector<Index>& rows, Index count) {
  Matrix similarity = Matrix::Constant(count, count, NAN);
  if (profiles.size() == 0) return similarity;

  const Mask present = (!profiles.array().isNaN()).cast<std::uint8_t>();
  profiles = present.select(profiles, 0);
  // The coefficient ignores a common factor, and this one keeps squares finite.
  if (const double largest = profiles.cwiseAbs().maxCoeff(); largest > 0) profiles /= largest;
  const Matrix products = gram(profiles);
  const bool complete = present.all();
  const Matrix norms = complete ? Matrix() : multiplyTransposed<double>(profiles.cwiseAbs2(), present.cast<double>());
  const Eigen::VectorXd fullNorms = products.diagonal();

  for (Index a = 0; a < profiles.rows(); ++a) {
    for (Index b = 0; b < profiles.rows(); ++b) {
      const double product = products(a, b);
      const double squares = complete ? fullNorms[a] + fullNorms[b] : norms(a, b) + norms(b, a);
      similarity(rows[a], rows[b]) = product > 0 ? std::min(1.0, product / (squares - product)) : 0;
    }
    similarity(rows[a], rows[a]) = 1;
  }
  return similarity;
}

std::vector<Index> pathwaysThatCount(const Matrix& pValues, const PathwayOptions& options) {
  Eigen::RowVectorXi significant = Eigen::RowVectorXi::Zero(pValues.cols());
  for (const auto& row : pValues.rowwise()) significant += (row.array() < options.significance).cast<int>().matrix();
  std::vector<Index> pathways;
  for (Index pathway = 0; pathway < pValues.cols(); ++pathway) {
    if (significant[pathway] >= options.minMirnas) pathways.push_back(pathway);
  }
  return pathways;
}

/// For each name, its position in `sorted` or -1.
std::vector<int> positionsIn(const Names& sorted, const Names& names) {
  std::vector<int> positions;
  positions.reserve(names.size());
  for (const std::string& name : names) {
    const auto found = std::ranges::lower_bound(sorted, name);
    positions.push_back(found != sorted.end() && *found == name ? static_cast<int>(found - sorted.begin()) : -1);
  }
  return positions;
}

}  // namespace

ExpressionScale resolveScale(const Profiles& expression, ExpressionScale scale) {
  if (scale != ExpressionScale::automatic) return scale;
  const auto values = expression.values.array();
  return (values > largestScaledValue).any() && !(values < 0).any() ? ExpressionScale::log : ExpressionScale::asGiven;
}

Matrix expressionSimilarity(const Profiles& expression, ExpressionScale scale) {
  const std::vector<Index> rows = rowsWithData(expression.values);
  Matrix profiles = expression.values(rows, Eigen::placeholders::all);
  if (resolveScale(expression, scale) == ExpressionScale::log) {
    if ((profiles.array() < 0).any()) {
      throw Error(ErrorCode::input,
                  "The expression table has negative values, so it is already scaled and cannot take a logarithm: "
                  "set the expression scale to \"as-given\".");
    }
    profiles = profiles.unaryExpr([](double value) { return std::log1p(value); });
  }
  return tanimoto(std::move(profiles), rows, expression.values.rows());
}

Matrix pathwaySimilarity(const Profiles& pValues, const PathwayOptions& options) {
  const Matrix& values = pValues.values;
  double smallest = 1;
  for (const double p : std::span(values.data(), values.size())) {
    if (p > 0 && p < smallest) smallest = p;
  }
  // With nothing but zeros and ones to go by, the zeros must still differ from the ones.
  if (smallest == 1) smallest = std::numeric_limits<double>::min();

  const std::vector<Index> rows = rowsWithData(values);
  Matrix profiles = values(rows, pathwaysThatCount(values, options)).unaryExpr([smallest](double p) {
    return p < 1 ? -std::log10(std::max(p, smallest)) : 0.0;
  });
  return tanimoto(std::move(profiles), rows, values.rows());
}

Profiles pathwayEnrichment(const Sets& targets, const Sets& geneSets) {
  const std::vector<int> positions = positionsIn(geneSets.universe, targets.universe);
  const HypergeometricTest test(static_cast<int>(geneSets.universe.size()));
  OverlapCounter counter(geneSets.members, geneSets.universe.size());
  Matrix pValues = Matrix::Constant(std::ssize(targets.members), std::ssize(geneSets.members), NAN);

  for (Index mirna = 0; mirna < pValues.rows(); ++mirna) {
    std::vector<int> genes;
    for (const int target : targets.members[mirna]) {
      if (positions[target] >= 0) genes.push_back(positions[target]);
    }
    if (genes.empty()) continue;
    const std::vector<int>& shared = counter.count(genes);
    for (Index pathway = 0; pathway < pValues.cols(); ++pathway) {
      pValues(mirna, pathway) = test.upperTail(shared[pathway], static_cast<int>(genes.size()),
                                               static_cast<int>(geneSets.members[pathway].size()));
    }
  }
  return {.columns = Names(geneSets.members.size()), .values = std::move(pValues)};
}

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

struct WeightedIndex {
  int index = 0;
  float weight = 0;
};

/// A sparse row in order of index, and a sparse matrix of such rows.
using WeightedList = std::vector<WeightedIndex>;
using WeightedLists = std::vector<WeightedList>;

inline WeightedLists transposed(const WeightedLists& rows, int columns) {
  WeightedLists result(columns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const auto [column, weight] : rows[row]) result[column].push_back({.index = row, .weight = weight});
  }
  return result;
}

/// The row vector `weights` times the matrix `rows`, which has `columns` columns.
inline Eigen::ArrayXf combine(const WeightedList& weights, const WeightedLists& rows, Index columns) {
  Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(columns);
  for (const auto [row, weight] : weights) {
    for (const auto [column, value] : rows[row]) sum[column] += weight * value;
  }
  return sum;
}

}  // namespace mircause

#pragma once

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "random_matrices.hpp"
#include "similarity/overlap.hpp"
#include "study/study.hpp"

namespace mircause::testing {

/// Whether `actual` is square and each cell is within 1e-12 of `expected(row, column)`, or NaN where that is.
template <class Expected>
bool cellsAre(const Matrix& actual, Expected expected) {
  for (int row = 0; row < actual.rows(); ++row) {
    for (int column = 0; column < actual.cols(); ++column) {
      const double found = actual(row, column);
      const double wanted = expected(row, column);
      if (std::isnan(wanted) ? std::isnan(found) : std::abs(found - wanted) < 1e-12) continue;
      UNSCOPED_INFO("cell (" << row << ", " << column << ") is " << found << ", not " << wanted);
      return false;
    }
  }
  return actual.rows() == actual.cols();
}

inline bool near(double actual, double expected) { return std::abs(actual - expected) <= 1e-9 * std::abs(expected); }

/// One set per row.
inline Sets setsOf(const Mask& members) { return {Names(members.cols()), linkedColumns(members)}; }

}  // namespace mircause::testing

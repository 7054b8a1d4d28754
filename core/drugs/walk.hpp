#pragma once

#include <array>

#include "base/matrix.hpp"

namespace mircause {

/// D^-1/2 S D^-1/2, or S D^-1. Both keep the diagonal.
enum class WalkNormalisation { symmetric, columns };
constexpr auto enumNames(WalkNormalisation) { return std::array{"symmetric", "columns"}; }

struct BiWalkOptions {
  /// The share of each step that follows similarities. The rest returns to the known links.
  double alpha = 0.8;
  /// Steps over the similarity of the rows, and over that of the columns.
  int leftSteps = 4;
  int rightSteps = 4;
};

/// A node whose similarities sum to 0 keeps its zeros.
MatrixF normaliseForWalk(MatrixF similarity, WalkNormalisation normalisation);

/// BiRW (Xie, Hwang and Kuang) on normalised similarities. With A = links / sum(links), start at R = A. Step t sets R
/// to the mean of  alpha left R + (1 - alpha) A  (while t <= leftSteps)  and  alpha R right^T + (1 - alpha) A  (while
/// t <= rightSteps). No links give zeros.
///
/// With `leaveOneOut`, each row is what a walk without that row's own links would give it, at no extra cost.
///
/// It does not iterate. Left and right steps commute, so R is a sum of terms c(i, j) left^i A (right^T)^j, and only
/// the k rows that have links enter the products: O(steps k (rows + columns)^2).
MatrixF biRandomWalk(const MatrixF& left, const MatrixF& links, const MatrixF& right, const BiWalkOptions& options,
                     bool leaveOneOut = false);

}  // namespace mircause

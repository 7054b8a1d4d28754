#pragma once

#include "base/matrix.hpp"

namespace mircause {

/// Predicts each cell of `links` by a ridge regression of its column on all other columns, fitted to all other rows.
/// No prediction depends on its own cell, and regressing rows on rows gives the same numbers.
///
/// One inverse serves every cell. With P = (Y^T Y + penalty I)^-1, and for a row y with u = P y and h = y . u, taking
/// the row out of P (Sherman-Morrison) gives y_j - u_j / ((1 - h) P_jj + u_j^2).
/// O(n^3 + links x n), for the shorter side n.
MatrixF linkPatterns(const Mask& links, double penalty);

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

struct SmoothingOptions {
  /// u of Eq. 8: how strongly the scores are held to the labels.
  double fidelity = 1;
  /// The solver stops once the duality gap is at most this share of the objective.
  double tolerance = 1e-6;
  int maxIterations = 500;
};

struct SolverReport {
  double objective = 0;
  /// The duality gap: the objective is at most this far above the optimum.
  double gap = 0;
  int iterations = 0;
  /// Whether the gap met the tolerance.
  bool converged = true;
  /// Groups of rows that the network has drawn together into one.
  int groups = 0;
};

struct Smoothed {
  MatrixF scores;
  SolverReport report;
};

/// Semi-supervised scoring on an l1 graph (DNI-MDCAP, Eq. 8 to 10), also known as convex clustering: the Q that
/// minimises sum_{i<j} W_ij |q_i - q_j| + u |Q - Y|^2, where q_i is row i and W = (weights + weights^T) / 2.
///
/// `weights` is n x n and non-negative; its diagonal is ignored and NaN means no edge. `labels` (Y) is n x m.
Smoothed smooth(const Matrix& weights, const Mask& labels, const SmoothingOptions& options = {});

}  // namespace mircause

#pragma once

#include "base/matrix.hpp"

namespace mircause {

struct SmoothingOptions {
  /// u of Eq. 8: how strongly the scores are held to the labels.
  double fidelity = 1;
  /// The solver stops once it has proved that every score is this close to the optimum: gap <= u * tolerance^2.
  double tolerance = 1e-4;
  /// Reweighting steps for each connected component.
  int maxIterations = 1000;
};

struct SolverReport {
  double objective = 0;
  /// The duality gap: the objective is at most this far above the optimum.
  double gap = 0;
  /// Reweighting steps of the component that took the most.
  int iterations = 0;
  /// Whether the gap met the tolerance.
  bool converged = true;
  /// Rows left when those that the network has fused count as one.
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
/// A step costs O(k^3) for k unfused rows, and the proof O(s^2 (s + m)) for a fused group of s rows.
Smoothed smooth(const Matrix& weights, const Mask& labels, const SmoothingOptions& options = {});

}  // namespace mircause

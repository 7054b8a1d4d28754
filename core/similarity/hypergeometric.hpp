#pragma once

#include <vector>

namespace mircause {

/// The one-sided test of whether two subsets of one population overlap more than chance would have it.
/// Prepare once in O(population), then test many pairs.
class HypergeometricTest {
 public:
  explicit HypergeometricTest(int population);

  /// ln P(X >= overlap), where X is the overlap of random subsets of these sizes. It does not underflow, and is
  /// -infinity only for an overlap larger than a subset.
  [[nodiscard]] double logUpperTail(int overlap, int sizeA, int sizeB) const;

  /// P(X >= overlap), but never below the smallest normal double, so that its logarithm is finite.
  [[nodiscard]] double upperTail(int overlap, int sizeA, int sizeB) const;

 private:
  [[nodiscard]] double logChoose(int all, int chosen) const;
  [[nodiscard]] double logTailAboveMean(int overlap, int sizeA, int sizeB) const;

  int population_;
  std::vector<double> logFactorials_;
};

}  // namespace mircause

#pragma once

#include <array>

#include "base/matrix.hpp"

/// The inner step of skip-gram training, for all pairs of a few input vectors and a few output vectors at once.
namespace mircause::tile {

/// Vectors on each side.
inline constexpr int side = 5;
/// Vectors are padded with zeros to a multiple of this many numbers.
inline constexpr int padding = 4;

using Vectors = std::array<float*, side>;
/// How many times each pair is trained, at [output * side + input]; padded with zeros to whole SIMD registers.
using Counts = std::array<float, 28>;

class Descent {
 public:
  /// For vectors of `length` numbers.
  explicit Descent(int length) : length_(length), oldOutputs_(side, length) {}

  /// One step of gradient descent on the logistic loss of every pair. With g = rate x count x (label - sigmoid(input .
  /// output)), the input gains g x output and the output gains g x input. As in gensim, a pair whose product lies
  /// outside (-6, 6) is left alone. A vector may appear more than once on its side.
  void step(const Vectors& inputs, const Vectors& outputs, const Counts& counts, float label, float rate);

 private:
  int length_;
  MatrixF oldOutputs_;
};

}  // namespace mircause::tile

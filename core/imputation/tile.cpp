#include "imputation/tile.hpp"

#include <bit>

#include "base/product_kernel.hpp"

// The loops are shaped for V8, which has fifteen SIMD registers and computes a value only where it is stored: a value
// that two stores share stays in a register in between, so each loop shares five and no more.
namespace mircause::tile {
namespace {

using Simd = kernel::Lanes<float>;
using Floats = Simd::Vector;
using Flags = decltype(Floats{} < Floats{});
constexpr int width = Simd::count;
constexpr int cells = std::tuple_size_v<Counts>;

/// The sums of four registers.
Floats sumEach(const Floats* four) {
  const auto addPairs = [](Floats a, Floats b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  };
  return addPairs(addPairs(four[0], four[1]), addPairs(four[2], four[3]));
}

/// From a Pade approximant of tanh(x / 2). It is within 0.001 on (-6, 6), closer than word2vec's table.
Floats sigmoid(Floats x) {
  const Floats square = x * x;
  return 0.5F + x * (3780.0F + square * (105.0F + 0.25F * square)) / (15120.0F + square * (1680.0F + 15.0F * square));
}

/// The products of `output` with every input, each still spread over a register. Also copies `output`.
[[gnu::noinline]] void multiplyAndCopy(Vectors inputs, const float* output, int length, Floats* products, float* copy) {
  std::array<Floats, side> sums{};
  for (int at = 0; at < length; at += width) {
    const Floats values = Simd::load(output + at);
    Simd::store(copy + at, values);
    for (int input = 0; input < side; ++input) sums[input] += values * Simd::load(inputs[input] + at);
  }
  std::ranges::copy(sums, products);
}

/// Adds to each target the sources, weighted by weights[target * TargetStep + source * SourceStep].
template <int TargetStep, int SourceStep>
[[gnu::noinline]] void addWeighted(Vectors targets, Vectors sources, int length, const Counts& weights) {
  Floats spread[side][side];
  for (int target = 0; target < side; ++target) {
    for (int source = 0; source < side; ++source) {
      const float weight = weights[target * TargetStep + source * SourceStep];
      spread[target][source] = Floats{weight, weight, weight, weight};
    }
  }
  for (int at = 0; at < length; at += width) {
    std::array<Floats, side> values;
    for (int source = 0; source < side; ++source) values[source] = Simd::load(sources[source] + at);
#pragma GCC unroll 5
    for (int target = 0; target < side; ++target) {
      Floats gain = spread[target][0] * values[0];
      for (int source = 1; source < side; ++source) gain += spread[target][source] * values[source];
      Simd::store(targets[target] + at, Simd::load(targets[target] + at) + gain);
    }
  }
}

}  // namespace

void Descent::step(const Vectors& inputs, const Vectors& outputs, const Counts& counts, float label, float rate) {
  std::array<Floats, cells> spreadProducts{};
  Vectors oldOutputs;
  for (int output = 0; output < side; ++output) {
    oldOutputs[output] = oldOutputs_.row(output).data();
    multiplyAndCopy(inputs, outputs[output], length_, &spreadProducts[output * side], oldOutputs[output]);
  }

  Counts gradients;
  for (int first = 0; first < cells; first += width) {
    const Floats products = sumEach(&spreadProducts[first]);
    const Floats steps = rate * Simd::load(&counts[first]) * (label - sigmoid(products));
    Simd::store(&gradients[first], std::bit_cast<Floats>(std::bit_cast<Flags>(steps) & (products * products < 36.0F)));
  }
  addWeighted<side, 1>(outputs, inputs, length_, gradients);
  addWeighted<1, side>(inputs, oldOutputs, length_, gradients);
}

}  // namespace mircause::tile

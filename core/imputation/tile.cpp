#include "imputation/tile.hpp"

#include <cstdint>
#include <cstring>

namespace mircause::tile {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Flags = std::int32_t __attribute__((vector_size(16)));
constexpr int width = 4;
constexpr int cells = std::tuple_size_v<Counts>;

/// A SIMD register's worth for each pair.
using PerPair = std::array<Floats, cells>;

Floats load(const float* from) {
  Floats values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

void store(float* to, Floats values) { std::memcpy(to, &values, sizeof values); }

/// The four registers' sums.
Floats sumEach(const Floats* four) {
  const auto addPairs = [](Floats a, Floats b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  };
  return addPairs(addPairs(four[0], four[1]), addPairs(four[2], four[3]));
}

/// Within 0.001 on (-6, 6), closer than word2vec's table: a Pade approximant of tanh(x / 2).
Floats sigmoid(Floats x) {
  const Floats square = x * x;
  return 0.5F + x * (3780.0F + square * (105.0F + 0.25F * square)) / (15120.0F + square * (1680.0F + 15.0F * square));
}

/// The products of every input with `Count` outputs, each still spread over a register.
template <int Count>
[[gnu::noinline]] void multiply(const Vectors& inputs, float* const* outputs, int length, Floats* products) {
  Floats sums[Count][side] = {};
  for (int at = 0; at < length; at += width) {
#pragma GCC unroll 5
    for (int input = 0; input < side; ++input) {
      const Floats values = load(inputs[input] + at);
      for (int output = 0; output < Count; ++output) sums[output][input] += values * load(outputs[output] + at);
    }
  }
  std::memcpy(products, sums, sizeof sums);
}

[[gnu::noinline]] void update(Vectors inputs, Vectors outputs, int length, const PerPair& gradients) {
  for (int at = 0; at < length; at += width) {
    Floats before[side];
    Floats gain[side];
    for (int input = 0; input < side; ++input) before[input] = load(inputs[input] + at);
#pragma GCC unroll 5
    for (int output = 0; output < side; ++output) {
      const Floats values = load(outputs[output] + at);
      Floats updated = values;
#pragma GCC unroll 5
      for (int input = 0; input < side; ++input) {
        const Floats gradient = gradients[output * side + input];
        updated += gradient * before[input];
        gain[input] = output == 0 ? gradient * values : gain[input] + gradient * values;
      }
      store(outputs[output] + at, updated);
    }
    for (int input = 0; input < side; ++input) store(inputs[input] + at, load(inputs[input] + at) + gain[input]);
  }
}

}  // namespace

void train(const Vectors& inputs, const Vectors& outputs, int length, const Counts& counts, float label, float rate) {
  PerPair pairs{};
  multiply<2>(inputs, &outputs[0], length, &pairs[0]);
  multiply<2>(inputs, &outputs[2], length, &pairs[2 * side]);
  multiply<1>(inputs, &outputs[4], length, &pairs[4 * side]);
  for (int first = 0; first < cells; first += width) {
    const Floats products = sumEach(&pairs[first]);
    const Floats steps = rate * load(&counts[first]) * (label - sigmoid(products));
    const auto kept = reinterpret_cast<Floats>(reinterpret_cast<Flags>(steps) & (products * products < 36.0F));
    for (int lane = 0; lane < width; ++lane)
      pairs[first + lane] = Floats{kept[lane], kept[lane], kept[lane], kept[lane]};
  }
  update(inputs, outputs, length, pairs);
}

}  // namespace mircause::tile

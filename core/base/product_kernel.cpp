#include "base/product_kernel.hpp"

#include <algorithm>

// Goto's scheme: both factors are copied, a block at a time, into the order in which a small tile of the product reads
// them, and that tile stays in registers. The functions that hold loops are called often and never inlined, because a
// WebAssembly engine moves to a function's optimised code only at its next call.
namespace mircause::kernel {
namespace {

// Five rows of two vectors are ten sums; with their operands they fill the registers that V8 hands out on x86-64.
constexpr Index tileRows = 5;
template <class Scalar>
constexpr Index tileColumns = 2 * Lanes<Scalar>::count;

// A strip of a then stays in the first-level cache, and a block of b (512 KB) in the second.
constexpr Index blockDepth = 256;
template <class Scalar>
constexpr Index blockColumns = 64 * tileColumns<Scalar>;

/// Copies a strip of at most `Width` columns row by row, padded with zeros.
template <Index Width, class Scalar>
[[gnu::noinline]] void pack(View<const Scalar> strip, Scalar* __restrict packed) {
  if (strip.columns < Width) {
    std::fill_n(packed, strip.rows * Width, Scalar{0});
    for (Index column = 0; column < strip.columns; ++column) {
      for (Index row = 0; row < strip.rows; ++row) packed[row * Width + column] = strip(row, column);
    }
  } else if (strip.columnStep == 1) {
    for (Index row = 0; row < strip.rows; ++row)
      std::memcpy(packed + row * Width, &strip(row, 0), Width * sizeof(Scalar));
  } else {
    for (Index row = 0; row < strip.rows; ++row) {
      for (Index column = 0; column < Width; ++column) packed[row * Width + column] = strip(row, column);
    }
  }
}

/// Adds the product of two packed strips to at most tileRows x tileColumns cells.
template <class Scalar>
[[gnu::noinline]] void addTile(const View<Scalar>& sum, Scalar scale, const Scalar* a, const Scalar* b, Index depth) {
  using Simd = Lanes<Scalar>;
  typename Simd::Vector tile[tileRows][2] = {};
  for (const Scalar* end = a + depth * tileRows; a != end; a += tileRows, b += tileColumns<Scalar>) {
    const auto left = Simd::load(b);
    const auto right = Simd::load(b + Simd::count);
#pragma GCC unroll 5
    for (Index row = 0; row < tileRows; ++row) {
      tile[row][0] += left * a[row];
      tile[row][1] += right * a[row];
    }
  }
#pragma GCC unroll 5
  for (Index row = 0; row < tileRows; ++row) {
    if (row >= sum.rows) break;
    Scalar* cells = &sum(row, 0);
    if (sum.columns == tileColumns<Scalar>) {
      Simd::store(cells, Simd::load(cells) + tile[row][0] * scale);
      Simd::store(cells + Simd::count, Simd::load(cells + Simd::count) + tile[row][1] * scale);
    } else {
      Scalar terms[tileColumns<Scalar>];
      Simd::store(terms, tile[row][0] * scale);
      Simd::store(terms + Simd::count, tile[row][1] * scale);
      for (Index column = 0; column < sum.columns; ++column) cells[column] += terms[column];
    }
  }
}

/// Adds the product of a packed strip and a packed block to at most tileRows rows, from the tile that holds `from` on.
template <class Scalar>
[[gnu::noinline]] void addStrip(View<Scalar> sum, Scalar scale, const Scalar* a, const Scalar* b, Index depth,
                                Index from) {
  constexpr Index step = tileColumns<Scalar>;
  for (Index column = from / step * step; column < sum.columns; column += step) {
    addTile(sum.block(0, column, sum.rows, std::min(step, sum.columns - column)), scale, a, b + column * depth, depth);
  }
}

}  // namespace

template <class Scalar>
void addProduct(View<Scalar> sum, Scalar scale, View<const Scalar> a, View<const Scalar> b, Part part) {
  constexpr Index step = tileColumns<Scalar>;
  const Index room = std::min(a.columns, blockDepth) * (std::min(sum.columns, blockColumns<Scalar>) + step);
  Eigen::VectorX<Scalar> packedB(room);
  Scalar packedA[blockDepth * tileRows];

  for (Index left = 0; left < sum.columns; left += blockColumns<Scalar>) {
    const Index width = std::min(blockColumns<Scalar>, sum.columns - left);
    const Index rows = part == Part::upper ? std::min(sum.rows, left + width) : sum.rows;
    for (Index inner = 0; inner < a.columns; inner += blockDepth) {
      const Index depth = std::min(blockDepth, a.columns - inner);
      for (Index column = 0; column < width; column += step) {
        pack<step>(b.block(inner, left + column, depth, std::min(step, width - column)), &packedB[column * depth]);
      }
      for (Index row = 0; row < rows; row += tileRows) {
        const Index height = std::min(tileRows, rows - row);
        const Index from = part == Part::upper ? std::max<Index>(row - left, 0) : 0;
        pack<tileRows>(a.block(row, inner, height, depth).transposed(), packedA);
        addStrip(sum.block(row, left, height, width), scale, packedA, packedB.data(), depth, from);
      }
    }
  }
}

template void addProduct(View<double>, double, View<const double>, View<const double>, Part);
template void addProduct(View<float>, float, View<const float>, View<const float>, Part);

}  // namespace mircause::kernel

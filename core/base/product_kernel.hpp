#pragma once

#include <cstring>

#include "base/matrix.hpp"

/// The one product that base/linear_algebra.hpp is built on.
namespace mircause::kernel {

/// One 128-bit SIMD register.
template <class Scalar>
struct Lanes {
  using Vector [[gnu::vector_size(16)]] = Scalar;
  static constexpr Index count = 16 / sizeof(Scalar);

  static Vector load(const Scalar* cells) {
    Vector vector;
    std::memcpy(&vector, cells, sizeof vector);
    return vector;
  }
  static void store(Scalar* cells, Vector vector) { std::memcpy(cells, &vector, sizeof vector); }
};

/// A rectangle of some matrix's cells, or its transpose. It owns nothing.
template <class Cell>
struct View {
  Cell* data;
  Index rows, columns, rowStep, columnStep;

  Cell& operator()(Index row, Index column) const { return data[row * rowStep + column * columnStep]; }
  [[nodiscard]] View block(Index row, Index column, Index height, Index width) const {
    return {data + row * rowStep + column * columnStep, height, width, rowStep, columnStep};
  }
  [[nodiscard]] View transposed() const { return {data, columns, rows, columnStep, rowStep}; }
  [[nodiscard]] View<const Cell> readOnly() const { return {data, rows, columns, rowStep, columnStep}; }
};

template <class Scalar>
View<Scalar> view(Dense<Scalar>& matrix) {
  return {matrix.data(), matrix.rows(), matrix.cols(), matrix.cols(), 1};
}

template <class Scalar>
View<const Scalar> view(const Dense<Scalar>& matrix) {
  return {matrix.data(), matrix.rows(), matrix.cols(), matrix.cols(), 1};
}

/// The cells of a product that are wanted. With `upper`, those below the diagonal are left in no defined state.
enum class Part { whole, upper };

/// sum += scale * a * b. `sum` must not be transposed, nor overlap a or b.
template <class Scalar>
void addProduct(View<Scalar> sum, Scalar scale, View<const Scalar> a, View<const Scalar> b, Part part = Part::whole);

}  // namespace mircause::kernel

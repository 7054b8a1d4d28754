#include "drugs/network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mircause {
namespace {

[[gnu::noinline]] void addRow(const double* values, double weight, Index size, double* sums, double* weights) {
  for (Index column = 0; column < size; ++column) {
    const bool present = !std::isnan(values[column]);
    sums[column] += present ? weight * values[column] : 0;
    weights[column] += present ? weight : 0;
  }
}

}  // namespace

MatrixF integrateSimilarities(Index size, const std::vector<const Matrix*>& components,
                              const std::vector<double>& weights) {
  // Keeps sums of similarities within single precision, whatever a file holds.
  constexpr double ceiling = 1e15;
  MatrixF mean(size, size);
  Eigen::RowVectorXd sum(size);
  Eigen::RowVectorXd total(size);
  for (Index row = 0; row < size; ++row) {
    sum.setZero();
    total.setZero();
    for (std::size_t part = 0; part < components.size(); ++part) {
      addRow(&(*components[part])(row, 0), weights[part], size, sum.data(), total.data());
    }
    mean.row(row) = (sum.array() / total.array().max(std::numeric_limits<double>::min())).min(ceiling).cast<float>();
    if (total[row] == 0) mean(row, row) = 1;
  }
  return mean;
}

std::vector<int> largest(const Eigen::Ref<const Eigen::RowVectorXd>& values, Index count) {
  std::vector<int> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  const auto end = order.begin() + std::min(count, values.size());
  std::partial_sort(order.begin(), end, order.end(),
                    [&](int a, int b) { return values[a] != values[b] ? values[a] > values[b] : a < b; });
  return {order.begin(), end};
}

}  // namespace mircause

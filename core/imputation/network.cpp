#include "imputation/network.hpp"

#include <algorithm>
#include <cmath>

namespace mircause {

Mask thresholdNetwork(const Matrix& similarity, double threshold) {
  Mask network = (similarity.array() >= threshold).cast<std::uint8_t>();
  network.diagonal().setZero();
  return network;
}

double topShareThreshold(const Matrix& similarity, double share) {
  std::vector<double> positive;
  positive.reserve(similarity.size());
  double pairs = 0;
  for (Index row = 0; row < similarity.rows(); ++row) {
    for (Index column = 0; column < similarity.cols(); ++column) {
      const double value = similarity(row, column);
      if (row == column || std::isnan(value)) continue;
      ++pairs;
      if (value > 0) positive.push_back(value);
    }
  }
  if (positive.empty()) return 1;

  const double wanted = share * pairs;
  const auto rank = static_cast<Index>(std::clamp(std::ceil(wanted), 1.0, static_cast<double>(positive.size())));
  std::ranges::nth_element(positive, positive.begin() + rank - 1, std::greater());
  const double cut = positive[rank - 1];

  double above = 0;
  double tied = 0;
  double nextHigher = INFINITY;
  for (const double value : positive) {
    if (value == cut) ++tied;
    if (value <= cut) continue;
    ++above;
    nextHigher = std::min(nextHigher, value);
  }
  return above > 0 && wanted - above < above + tied - wanted ? nextHigher : cut;
}

double density(const Mask& network) {
  const Index pairs = network.rows() * (network.rows() - 1);
  const Index edges = network.count() - network.diagonal().count();
  return pairs > 0 ? static_cast<double>(edges) / static_cast<double>(pairs) : 0;
}

}  // namespace mircause

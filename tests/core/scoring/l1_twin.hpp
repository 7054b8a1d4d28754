#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/matrix.hpp"

namespace mircause::testing {

/// The l1-graph problem solved the slow, obvious way, with nothing fused: accelerated projected gradient on the dual,
/// which has one vector of norm at most W_ij for each edge.
class L1Twin {
 public:
  L1Twin(const Matrix& weights, const Mask& labels, double fidelity)
      : width_(labels.cols()), fidelity_(fidelity), labels_(labels.data(), labels.data() + labels.size()) {
    for (Index i = 0; i < weights.rows(); ++i) {
      for (Index j = 0; j < i; ++j) {
        const double weight = (std::fmax(weights(i, j), 0) + std::fmax(weights(j, i), 0)) / 2;
        if (weight > 0) edges_.push_back({i * width_, j * width_, weight});
      }
    }
    Cells flows(edges_.size() * width_);
    Cells ahead = flows;
    for (int step = 0, streak = 0; step < 20'000; ++step, ++streak) {
      if (step % 20 == 0) {
        measure(flows);
        if (upper - lower < 1e-10) break;
      }
      const Cells next = ascend(ahead, 2 * fidelity / static_cast<double>(weights.rows()));
      double progress = 0;
      for (std::size_t k = 0; k < next.size(); ++k) progress += (next[k] - ahead[k]) * (next[k] - flows[k]);
      if (progress < 0) streak = 0;
      for (std::size_t k = 0; k < next.size(); ++k) ahead[k] = next[k] + (next[k] - flows[k]) * streak / (streak + 3);
      flows = next;
    }
  }

  /// The largest difference between `other` and the twin's scores.
  [[nodiscard]] double distanceTo(const MatrixF& other) const {
    double most = 0;
    for (Index k = 0; k < other.size(); ++k) most = std::max(most, std::abs(other.data()[k] - scores_[k]));
    return most;
  }

  /// The optimal objective lies between these.
  double lower = 0, upper = 0;

 private:
  using Cells = std::vector<double>;
  /// The ends are given by the first cells of their rows.
  struct Link {
    Index from, to;
    double weight;
  };

  [[nodiscard]] Cells scoresOf(const Cells& flows) const {
    Cells scores = labels_;
    const double* flow = flows.data();
    for (const Link& edge : edges_) {
      for (Index k = 0; k < width_; ++k, ++flow) {
        scores[edge.from + k] -= *flow / (2 * fidelity_);
        scores[edge.to + k] += *flow / (2 * fidelity_);
      }
    }
    return scores;
  }

  [[nodiscard]] Cells ascend(Cells flows, double rate) const {
    const Cells scores = scoresOf(flows);
    double* flow = flows.data();
    for (const Link& edge : edges_) {
      double square = 0;
      for (Index k = 0; k < width_; ++k) {
        flow[k] += rate * (scores[edge.from + k] - scores[edge.to + k]);
        square += flow[k] * flow[k];
      }
      for (Index k = 0; k < width_; ++k, ++flow) *flow *= std::min(1.0, edge.weight / std::sqrt(square));
    }
    return flows;
  }

  void measure(const Cells& flows) {
    scores_ = scoresOf(flows);
    lower = upper = 0;
    for (std::size_t k = 0; k < scores_.size(); ++k) {
      lower += fidelity_ * (labels_[k] * labels_[k] - scores_[k] * scores_[k]);
      upper += fidelity_ * std::pow(labels_[k] - scores_[k], 2);
    }
    for (const Link& edge : edges_) {
      double square = 0;
      for (Index k = 0; k < width_; ++k) square += std::pow(scores_[edge.from + k] - scores_[edge.to + k], 2);
      upper += edge.weight * std::sqrt(square);
    }
  }

  Index width_;
  double fidelity_;
  Cells labels_, scores_;
  std::vector<Link> edges_;
};

}  // namespace mircause::testing

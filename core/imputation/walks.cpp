#include "imputation/walks.hpp"

#include <algorithm>
#include <numeric>

namespace mircause {
namespace {

/// After so many rejections, a step is drawn from the full list of chances.
constexpr int rejectionLimit = 64;

class Walker {
 public:
  Walker(const Graph& graph, const Node2vecOptions& options)
      : graph_(graph), back_(inverse(options.p)), away_(inverse(options.q)), ceiling_(std::max(1.0, away_)) {}

  [[nodiscard]] std::vector<double> probabilities(int previous, int current) const {
    std::vector<double> chances;
    chances.reserve(graph_.degree(current));
    for (const int next : graph_.neighbours(current)) {
      chances.push_back(previous == noPreviousNode ? 1 : next == previous ? back_ : onwardWeight(previous, next));
    }
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances) chance /= total;
    return chances;
  }

  [[gnu::noinline]] void walk(int start, std::span<int> nodes, Random& random) const {
    nodes[0] = start;
    if (nodes.size() > 1) nodes[1] = graph_.neighbours(start)[random.below(graph_.degree(start))];
    for (std::size_t at = 2; at < nodes.size(); ++at) nodes[at] = step(nodes[at - 2], nodes[at - 1], random);
  }

 private:
  /// Bounded, so that sums of weights stay finite.
  static double inverse(double value) { return 1 / std::clamp(value, 1e-100, 1e100); }

  [[nodiscard]] double onwardWeight(int previous, int next) const { return graph_.joined(previous, next) ? 1 : away_; }

  /// Throws darts at a bar of height `ceiling_` per neighbour. The way back has a bar of its own, so that a small p
  /// does not raise all the others.
  int step(int previous, int current, Random& random) const {
    const std::span<const int> neighbours = graph_.neighbours(current);
    const int degree = graph_.degree(current);
    const double backChance = back_ / (back_ + ceiling_ * degree);
    for (int attempt = 0; attempt < rejectionLimit; ++attempt) {
      if (degree == 1 || random.uniform() < backChance) return previous;
      const int next = neighbours[random.below(degree)];
      if (random.uniform() * ceiling_ < onwardWeight(previous, next) && next != previous) return next;
    }

    const std::vector<double> chances = probabilities(previous, current);
    double left = random.uniform();
    int chosen = 0;
    while (chosen + 1 < degree && left >= chances[chosen]) left -= chances[chosen++];
    return neighbours[chosen];
  }

  const Graph& graph_;
  double back_;
  double away_;
  double ceiling_;
};

}  // namespace

std::vector<double> stepProbabilities(const Graph& graph, int previous, int current, const Node2vecOptions& options) {
  return Walker(graph, options).probabilities(previous, current);
}

Dense<int> randomWalks(const Graph& graph, const Node2vecOptions& options, Random& random) {
  const Walker walker(graph, options);
  std::vector<int> starts = graph.connectedNodes();
  Dense<int> walks(options.walksPerNode * std::ssize(starts), options.walkLength);
  for (Index row = 0; row < walks.rows();) {
    random.shuffle(starts);
    for (const int start : starts) walker.walk(start, std::span(walks.row(row++).data(), walks.cols()), random);
  }
  return walks;
}

}  // namespace mircause

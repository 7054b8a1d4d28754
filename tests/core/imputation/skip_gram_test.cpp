#include "imputation/skip_gram.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>

#include "imputation/tile.hpp"
#include "imputation/walks.hpp"
#include "networks.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

double gradient(double product, double label) {
  return std::abs(product) >= 6 ? 0 : label - 1 / (1 + std::exp(-product));
}

/// word2vec as it is usually written: one pair at a time, each with noise nodes of its own.
class PlainSkipGram {
 public:
  PlainSkipGram(const Dense<int>& walks, int nodes, const Node2vecOptions& options, Random& random)
      : options_(options),
        random_(random),
        inputs_((2 * randomMatrix(random, nodes, options.dimensions).array() - 1) / options.dimensions),
        outputs_(Matrix::Zero(nodes, options.dimensions)) {
    std::vector<double> keep;
    for (int node = 0; node < nodes; ++node) {
      const double share = 1.0 * (walks.array() == node).count() / walks.size();
      keep.push_back((std::sqrt(share / options.subsampling) + 1) * options.subsampling / share);
      noise_.insert(noise_.end(), std::lround(1000 * std::pow(share, options.negativeExponent)), node);
    }
    const Index steps = options.epochs * walks.rows();
    for (Index step = 0; step < steps; ++step) {
      std::vector<int> kept;
      for (const int node : walks.row(step % walks.rows())) {
        if (random.uniform() < keep[node]) kept.push_back(node);
      }
      trainWalk(kept, std::lerp(options.learningRate, options.finalLearningRate, 1.0 * step / steps));
    }
  }

  [[nodiscard]] Matrix embedding() const { return inputs_; }

 private:
  void trainWalk(const std::vector<int>& walk, double rate) {
    for (int centre = 0; centre < std::ssize(walk); ++centre) {
      const int window = 1 + static_cast<int>(random_.below(options_.window));
      for (int context = 0; context < std::ssize(walk); ++context) {
        if (context != centre && std::abs(context - centre) <= window) trainPair(walk[context], walk[centre], rate);
      }
    }
  }

  void trainPair(int context, int centre, double rate) {
    const int length = options_.dimensions;
    double* input = &inputs_(context, 0);
    const std::vector<double> before(input, input + length);
    for (int draw = 0; draw <= options_.negatives; ++draw) {
      const int target = draw == 0 ? centre : noise_[random_.below(noise_.size())];
      if (draw > 0 && target == centre) continue;
      double* output = outputs_.data() + target * length;
      const double step = rate * gradient(std::inner_product(before.begin(), before.end(), output, 0.0), draw == 0);
      for (int at = 0; at < length; ++at) {
        input[at] += step * output[at];
        output[at] += step * before[at];
      }
    }
  }

  Node2vecOptions options_;
  Random& random_;
  Matrix inputs_;
  Matrix outputs_;
  std::vector<int> noise_;
};

/// The mean distance between nodes of one group, and between nodes of different groups.
std::array<double, 2> spreads(const Matrix& embedding, int groups) {
  std::array<double, 2> sums{};
  std::array<double, 2> counts{};
  for (int a = 0; a < embedding.rows(); ++a) {
    for (int b = 0; b < a; ++b) {
      const bool apart = (a - b) % groups != 0;
      sums[apart] += (embedding.row(a) - embedding.row(b)).norm();
      ++counts[apart];
    }
  }
  return {sums[0] / counts[0], sums[1] / counts[1]};
}

}  // namespace

TEST_CASE("a tile's step is the sum of its pairs' gradients") {
  Random random(3);
  for (const double scale : {0.5, 2.0, 6.0}) {
    const MatrixF before = (scale * (randomMatrix(random, 9, 12).array() - 0.5)).cast<float>();
    const std::array inputRows{0, 1, 0, 2, 3};
    const std::array outputRows{4, 5, 6, 7, 8};
    const float label = scale > 1 ? 1 : 0;
    MatrixF after = before;
    MatrixF expected = before;
    tile::Vectors inputs;
    tile::Vectors outputs;
    tile::Counts counts{};
    for (int pair = 0; pair < tile::side * tile::side; ++pair) {
      const int input = inputRows[pair % tile::side];
      const int output = outputRows[pair / tile::side];
      inputs[pair % tile::side] = &after(input, 0);
      outputs[pair / tile::side] = &after(output, 0);
      counts[pair] = static_cast<float>(random.below(3));
      const auto step =
          static_cast<float>(0.1 * counts[pair] * gradient(before.row(input).dot(before.row(output)), label));
      expected.row(input) += step * before.row(output);
      expected.row(output) += step * before.row(input);
    }
    tile::Descent(12).step(inputs, outputs, counts, label, 0.1F);
    CHECK((after - expected).norm() < 1e-3 * (expected - before).norm());
  }
}

TEST_CASE("embeddings spread out as plain word2vec's do") {
  Random random(4);
  const Graph graph(groupedNetwork(random, 60, 3, 0.4, 0.03));
  for (const Node2vecOptions& options : {
           Node2vecOptions{.walksPerNode = 12, .dimensions = 8, .subsampling = 5e-3},
           Node2vecOptions{
               .walksPerNode = 2, .walkLength = 17, .dimensions = 5, .window = 7, .negatives = 2, .subsampling = 1},
           Node2vecOptions{
               .walksPerNode = 4, .walkLength = 12, .dimensions = 6, .window = 1, .negatives = 8, .subsampling = 1},
       }) {
    CAPTURE(options.window);
    const Dense<int> walks = randomWalks(graph, options, random);
    const auto plain = spreads(PlainSkipGram(walks, graph.size(), options, random).embedding(), 3);
    const auto tiled = spreads(trainSkipGram(walks, graph.size(), options, random).cast<double>(), 3);
    CAPTURE(plain, tiled);
    CHECK(tiled[0] < tiled[1]);
    CHECK(std::abs(tiled[0] / plain[0] - 1) < 0.15);
    CHECK(std::abs(tiled[1] / plain[1] - 1) < 0.15);
  }
}

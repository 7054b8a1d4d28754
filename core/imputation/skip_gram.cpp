#include "imputation/skip_gram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "imputation/tile.hpp"

namespace mircause {
namespace {

using tile::side;

/// Draws nodes in proportion to their weights in O(1), by Walker's alias method.
class NoiseSampler {
 public:
  explicit NoiseSampler(std::vector<double> weights) : slots_(weights.size()) {
    const double mean = std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    std::vector<int> light;
    std::vector<int> heavy;
    for (int node = 0; node < std::ssize(weights); ++node) {
      slots_[node] = {1, node};
      (weights[node] < mean ? light : heavy).push_back(node);
    }
    while (!light.empty() && !heavy.empty()) {
      const int node = light.back();
      const int donor = heavy.back();
      light.pop_back();
      slots_[node] = {weights[node] / mean, donor};
      weights[donor] -= mean - weights[node];
      if (weights[donor] < mean) {
        heavy.pop_back();
        light.push_back(donor);
      }
    }
  }

  int draw(Random& random) const {
    const auto node = static_cast<int>(random.below(slots_.size()));
    const Slot& slot = slots_[node];
    return random.uniform() < slot.ownChance ? node : slot.other;
  }

 private:
  struct Slot {
    double ownChance;
    int other;
  };
  std::vector<Slot> slots_;
};

std::vector<double> visitShares(const Dense<int>& walks, int nodes) {
  std::vector<double> shares(nodes);
  for (const int node : std::span(walks.data(), walks.size())) ++shares[node];
  for (double& share : shares) share /= static_cast<double>(walks.size());
  return shares;
}

std::vector<double> noiseWeights(std::vector<double> shares, double exponent) {
  const double largest = std::ranges::max(shares);
  for (double& share : shares) share = share > 0 ? std::pow(share / largest, exponent) : 0;
  return shares;
}

std::vector<double> keepChances(std::vector<double> shares, double subsampling) {
  for (double& share : shares) {
    share = subsampling > 0 && share > 0 ? std::sqrt(subsampling / share) + subsampling / share : 1;
  }
  return shares;
}

class Trainer {
 public:
  Trainer(const std::vector<double>& shares, const Node2vecOptions& options, Random& random)
      : options_(options),
        random_(random),
        noise_(noiseWeights(shares, options.negativeExponent)),
        keepChances_(keepChances(shares, options.subsampling)),
        spare_(static_cast<int>(shares.size())),
        length_((options.dimensions + tile::padding - 1) / tile::padding * tile::padding),
        inputs_(MatrixF::Zero(spare_ + 1, length_)),
        outputs_(inputs_),
        descent_(length_) {
    for (int node = 0; node < spare_; ++node) initialise(node);
  }

  [[gnu::noinline]] void trainWalk(std::span<const int> walk, float rate) {
    visits_.clear();
    for (const int node : walk) {
      if (keepChances_[node] < 1 && random_.uniform() >= keepChances_[node]) continue;
      visits_.push_back({node, 1 + static_cast<int>(random_.below(options_.window))});
    }
    const auto count = static_cast<int>(visits_.size());
    visits_.resize((count + side - 1) / side * side, {spare_, 0});

    const int reach = (std::min(options_.window, count) + side - 1) / side * side;
    for (int centres = 0; centres < count; centres += side) {
      const int end = std::min(count, centres + reach + 1);
      for (int contexts = std::max(0, centres - reach); contexts < end; contexts += side) {
        trainTile(centres, contexts, rate);
      }
    }
  }

  [[nodiscard]] MatrixF embedding() const { return inputs_.topLeftCorner(spare_, options_.dimensions); }

 private:
  /// A node that subsampling kept, and how far its window reaches this time.
  struct Visit {
    int node;
    int window;
  };

  [[gnu::noinline]] void initialise(int node) {
    for (float& value : inputs_.row(node).head(options_.dimensions)) {
      value = static_cast<float>((2 * random_.uniform() - 1) / options_.dimensions);
    }
  }

  /// Trains the five visits from `contexts` on to predict the five from `centres` on, and not to predict noise.
  void trainTile(int centres, int contexts, float rate) {
    tile::Vectors inputs;
    tile::Vectors outputs;
    tile::Counts pairs{};
    std::array<float, side> pairsOfContext{};
    for (int centre = 0; centre < side; ++centre) {
      const Visit& visit = visits_[centres + centre];
      outputs[centre] = outputs_.row(visit.node).data();
      for (int context = 0; context < side; ++context) {
        const int apart = std::abs(centres + centre - contexts - context);
        const bool paired = (apart > 0) & (apart <= visit.window) & (visits_[contexts + context].node != spare_);
        pairsOfContext[context] += pairs[centre * side + context] = static_cast<float>(paired);
      }
    }
    if (pairsOfContext == std::array<float, side>{}) return;
    for (int context = 0; context < side; ++context)
      inputs[context] = inputs_.row(visits_[contexts + context].node).data();
    descent_.step(inputs, outputs, pairs, 1, rate);

    for (int left = options_.negatives; left > 0; left -= side) {
      tile::Counts counts{};
      outputs.fill(outputs_.row(spare_).data());
      for (int slot = 0; slot < std::min(left, side); ++slot) {
        const int node = noise_.draw(random_);
        outputs[slot] = outputs_.row(node).data();
        std::ranges::copy(pairsOfContext, &counts[slot * side]);
        // A node is no noise for the pairs whose centre it is.
        for (int centre = 0; centre < side; ++centre) {
          if (visits_[centres + centre].node != node) continue;
          for (int context = 0; context < side; ++context)
            counts[slot * side + context] -= pairs[centre * side + context];
        }
      }
      descent_.step(inputs, outputs, counts, 0, rate);
    }
  }

  const Node2vecOptions& options_;
  Random& random_;
  NoiseSampler noise_;
  std::vector<double> keepChances_;
  /// An extra node of zeros, which fills a tile's empty places.
  int spare_;
  int length_;
  MatrixF inputs_;
  MatrixF outputs_;
  tile::Descent descent_;
  std::vector<Visit> visits_;
};

}  // namespace

MatrixF trainSkipGram(const Dense<int>& walks, int nodes, const Node2vecOptions& options, Random& random) {
  if (walks.size() == 0) return MatrixF::Zero(nodes, options.dimensions);
  Trainer trainer(visitShares(walks, nodes), options, random);
  const double fall = (options.learningRate - options.finalLearningRate) / options.epochs;
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    for (Index walk = 0; walk < walks.rows(); ++walk) {
      const double epochsDone = epoch + static_cast<double>(walk) / static_cast<double>(walks.rows());
      trainer.trainWalk(std::span(walks.row(walk).data(), walks.cols()),
                        static_cast<float>(options.learningRate - fall * epochsDone));
    }
  }
  return trainer.embedding();
}

}  // namespace mircause

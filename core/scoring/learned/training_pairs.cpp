#include "scoring/learned/training_pairs.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace mircause {
namespace {

/// Beyond these numbers of either kind, more pairs cost memory and teach little. Small studies can afford more
/// negatives than were asked for.
constexpr double mostPairs = 200'000;
constexpr double fewestNegatives = 5'000;

/// The weight of each causal pair: by the recency of its first report, with a mean near 1.
std::map<Pair, float> causalWeights(const Evidence& evidence, bool favourRecent) {
  constexpr float oldestWeight = 0.2F;
  std::map<Pair, int> firstReports;
  for (const EvidenceRow& row : evidence.rows) {
    if (!row.causal) continue;
    int& first = firstReports[{.row = row.mirna, .column = row.disease}];
    if (first == 0 && favourRecent) first = row.pmid;
  }
  std::vector<int> pmids;
  pmids.reserve(firstReports.size());
  for (const auto& [pair, pmid] : firstReports) pmids.push_back(pmid);
  const Recency recency(std::move(pmids));
  std::map<Pair, float> weights;
  for (const auto& [pair, pmid] : firstReports)
    weights[pair] = oldestWeight + (1 - oldestWeight) * recency(pmid) / meanRecency;
  return weights;
}

/// Systematic sampling: items are laid end to end, each as long as its chance, and one is taken at every whole number.
class Sampler {
 public:
  explicit Sampler(Random& random) : position_(random.uniform()) {}

  bool takes(double chance) {
    position_ += chance;
    if (position_ < 1) return false;
    position_ -= 1;
    return true;
  }

 private:
  double position_;
};

}  // namespace

std::vector<TrainingPair> trainingPairs(const Evidence& evidence, const LearnedOptions& options, Seed seed) {
  const Mask causal = causalLinks(evidence);
  const Mask associated = nonCausalLinks(evidence);
  const Eigen::ArrayXd ofMirna = causal.cast<double>().rowwise().sum();
  const Eigen::ArrayXd ofDisease = causal.cast<double>().colwise().sum();
  const std::map<Pair, float> weights = causalWeights(evidence, options.favourRecent);
  const auto positives = static_cast<double>(weights.size());

  Random random(seed, "training pairs");
  Sampler sampler(random);
  std::vector<TrainingPair> pairs;
  const double positiveChance = mostPairs / std::max(positives, mostPairs);
  for (const auto& [pair, weight] : weights) {
    if (ofMirna[pair.row] < 2 || ofDisease[pair.column] < 2 || !sampler.takes(positiveChance)) continue;
    pairs.push_back({.pair = pair, .causal = true, .weight = static_cast<float>(weight / positiveChance)});
  }

  // A name with no link has no appeal, and so is never sampled.
  const Eigen::ArrayXd mirnaAppeal = ofMirna.pow(0.7);
  const Eigen::ArrayXd diseaseAppeal = ofDisease.pow(0.7);
  const double negatives = std::clamp(options.negatives * positives, fewestNegatives, mostPairs);
  const double scale = negatives / std::max(mirnaAppeal.sum() * diseaseAppeal.sum(), 1.0);
  for (int mirna = 0; mirna < evidence.mirnas; ++mirna) {
    for (int disease = 0; disease < evidence.diseases; ++disease) {
      const double appeal = mirnaAppeal[mirna] * diseaseAppeal[disease] * (associated(mirna, disease) ? 4 : 1);
      const double chance = std::min(1.0, scale * appeal);
      if (causal(mirna, disease) || !sampler.takes(chance)) continue;
      pairs.push_back({.pair = {.row = mirna, .column = disease}, .weight = static_cast<float>(1 / chance)});
    }
  }
  std::ranges::sort(pairs, {}, &TrainingPair::pair);
  return pairs;
}

}  // namespace mircause

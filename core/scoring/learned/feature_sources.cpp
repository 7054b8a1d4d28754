#include <algorithm>
#include <cmath>

#include "scoring/learned.hpp"
#include "scoring/learned/features.hpp"
#include "scoring/learned/link_patterns.hpp"
#include "scoring/learned/neighbours.hpp"

namespace mircause {
namespace {

std::vector<float> reach(const WeightedLists& neighbours, const std::vector<float>& degrees) {
  std::vector<float> sums;
  for (const WeightedList& list : neighbours) {
    float& sum = sums.emplace_back();
    for (const auto [neighbour, weight] : list) sum += weight * degrees[neighbour];
  }
  return sums;
}

/// Completes a neighbourhood whose `weights` list each name's neighbours, and keeps it unless all lists are empty.
void addNeighbourhood(FeatureSources& sources, Neighbourhood near) {
  if (std::ranges::all_of(near.weights, &WeightedList::empty)) return;
  const auto degrees = near.ofDiseases ? &PairTally::ofDisease : &PairTally::ofMirna;
  near.causalReach = reach(near.weights, sources.causal.links.*degrees);
  near.nonCausalReach = reach(near.weights, sources.nonCausal.links.*degrees);
  if (near.ofDiseases) near.weights = transposed(near.weights, static_cast<int>(near.weights.size()));
  sources.neighbourhoods.push_back(std::move(near));
}

/// Puts the mean in place of no data, and keeps the measure unless it has no data at all.
void addMeasure(FeatureSources& sources, std::vector<float> values) {
  double sum = 0;
  int count = 0;
  for (const float value : values) {
    if (std::isnan(value)) continue;
    sum += value;
    ++count;
  }
  if (count == 0) return;
  std::ranges::replace_if(values, [](float value) { return std::isnan(value); }, static_cast<float>(sum / count));
  sources.measures.push_back(std::move(values));
}

}  // namespace

FeatureSources featureSources(const Evidence& evidence, const SideData& side, const LearnedOptions& options) {
  FeatureSources sources;
  sources.causal = literatureOf(evidence, true);
  sources.nonCausal = literatureOf(evidence, false);
  sources.patterns = linkPatterns(causalLinks(evidence), options.patternPenalty);
  for (const auto& [name, values] : side.traits.measures) addMeasure(sources, values);

  const auto add = [&](Topic topic, bool ofDiseases, float smoothing, WeightedLists weights) {
    Neighbourhood near;
    near.topic = topic;
    near.ofDiseases = ofDiseases;
    near.weights = std::move(weights);
    near.smoothing = smoothing;
    addNeighbourhood(sources, std::move(near));
  };
  for (const auto& [name, view] : side.views) {
    add(Topic::similarMirnas, false, 0.3F, nearestByLead(view, options.mirnaNeighbours));
  }
  for (const auto& [name, relatives] : side.traits.relatives) add(Topic::relatedMirnas, false, 0.1F, evenly(relatives));
  add(Topic::similarDiseases, true, 0.5F, nearestBySquare(side.diseases, options.diseaseNeighbours));
  add(Topic::reportedTogether, false, 0.1F,
      reportedTogether(namesByPaper(evidence, &EvidenceRow::mirna), evidence.mirnas));
  add(Topic::reportedTogether, true, 0.01F,
      reportedTogether(namesByPaper(evidence, &EvidenceRow::disease), evidence.diseases));
  return sources;
}

}  // namespace mircause

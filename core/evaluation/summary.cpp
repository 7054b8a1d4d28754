#include "evaluation/summary.hpp"

#include <algorithm>
#include <numeric>

#include "base/sorting.hpp"

namespace mircause {
namespace {

using Folds = std::vector<std::shared_ptr<const FoldAssessment>>;

constexpr std::array measureFields{
    &Measures::auroc,           &Measures::averagePrecision, &Measures::withinDisease,
    &Measures::amongAssociated, &Measures::againstNonCausal, &Measures::againstUnrelated};

/// Each measure's `statistic` over the samples that have it.
template <class Statistic>
Measures across(const std::vector<Measures>& samples, Statistic statistic) {
  Measures result;
  for (const auto field : measureFields) {
    std::vector<double> values;
    for (const Measures& sample : samples) {
      if (sample.*field) values.push_back(*(sample.*field));
    }
    if (!values.empty()) result.*field = statistic(values);
  }
  return result;
}

Measures meanOf(const std::vector<Measures>& samples) {
  return across(samples,
                [](const auto& values) { return std::accumulate(values.begin(), values.end(), 0.0) / values.size(); });
}

Measures quantileOf(const std::vector<Measures>& samples, double share) {
  return across(samples, [&](const auto& values) { return quantile(sorted({values.begin(), values.end()}), share); });
}

std::vector<double> meanCurve(const Folds& folds, std::vector<double> FoldAssessment::* curve) {
  std::vector<double> mean(curveGrid().size());
  for (const auto& fold : folds) {
    for (std::size_t point = 0; point < mean.size(); ++point) mean[point] += (*fold.*curve)[point] / folds.size();
  }
  return mean;
}

std::vector<TopHits> meanHits(const Folds& folds) {
  std::vector<TopHits> means;
  for (std::size_t cut = 0; cut < folds[0]->hits.size(); ++cut) {
    TopHits& mean = means.emplace_back(TopHits{folds[0]->hits[cut].k});
    for (const auto& fold : folds) {
      mean.overall += fold->hits[cut].overall / folds.size();
      mean.withinDisease += fold->hits[cut].withinDisease / folds.size();
      mean.perDisease += fold->hits[cut].perDisease / folds.size();
    }
  }
  return means;
}

struct Pool {
  std::string name;
  std::vector<float> scores;
};

std::vector<Pool> poolsOf(const Folds& folds) {
  std::vector<Pool> pools;
  for (const auto& [name, group] : {std::pair{"causal", &FoldAssessment::causal},
                                    {"non-causal", &FoldAssessment::nonCausal},
                                    {"unrelated", &FoldAssessment::unrelated}}) {
    std::vector<float> scores;
    for (const auto& fold : folds) scores.insert(scores.end(), (*fold.*group).begin(), (*fold.*group).end());
    // Pairs that another tool did not score have a place in the ranking, but no score to draw.
    std::erase(scores, std::numeric_limits<float>::lowest());
    if (!scores.empty()) pools.push_back({name, sorted(scores)});
  }
  return pools;
}

/// Even steps across all groups, without the outer 1% of each, which would squeeze the rest flat.
std::vector<double> gridAcross(const std::vector<Pool>& pools) {
  constexpr int steps = 96;
  double low = INFINITY, high = -INFINITY;
  for (const Pool& pool : pools) {
    low = std::min(low, quantile(pool.scores, 0.01));
    high = std::max(high, quantile(pool.scores, 0.99));
  }
  if (high == low) high = low + std::max(1.0, std::abs(low));
  std::vector<double> grid;
  for (int step = 0; step <= steps && !pools.empty(); ++step) grid.push_back(low + (high - low) * step / steps);
  return grid;
}

}  // namespace

ModelAssessment summariseFolds(const Folds& allFolds) {
  ModelAssessment result;
  Folds folds = allFolds;
  std::erase_if(folds, [](const auto& fold) { return !fold->measures.auroc; });
  if (folds.empty()) return result;

  for (const auto& fold : folds) result.folds.push_back(fold->measures);
  result.measures = meanOf(result.folds);
  std::vector<Measures> replicates;
  for (std::size_t replicate = 0; replicate < folds[0]->replicates.size(); ++replicate) {
    std::vector<Measures> drawn;
    for (const auto& fold : folds) drawn.push_back(fold->replicates[replicate]);
    replicates.push_back(meanOf(drawn));
  }
  result.lower = quantileOf(replicates, 0.025);
  result.upper = quantileOf(replicates, 0.975);
  result.hits = meanHits(folds);
  result.curveGrid = curveGrid();
  result.roc = meanCurve(folds, &FoldAssessment::roc);
  result.precision = meanCurve(folds, &FoldAssessment::precision);

  const std::vector<Pool> pools = poolsOf(folds);
  result.scoreGrid = gridAcross(pools);
  for (auto pool = pools.begin(); pool != pools.end(); ++pool) {
    const std::vector<float>& scores = pool->scores;
    result.groups.push_back({pool->name, static_cast<int>(scores.size()), quantile(scores, 0.25), quantile(scores, 0.5),
                             quantile(scores, 0.75), violinWidths(scores, result.scoreGrid)});
    for (auto other = pool + 1; other != pools.end(); ++other) {
      result.tests.push_back({pool->name, other->name, rankSumTest(scores, other->scores)});
    }
  }
  return result;
}

}  // namespace mircause

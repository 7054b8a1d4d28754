#include "drugs/assessment.hpp"

#include <algorithm>
#include <map>

#include "drugs/network.hpp"
#include "evaluation/measures.hpp"

namespace mircause {
namespace {

constexpr int histogramBins = 20;
constexpr int curveSteps = 200;

int mostSharingTopTen(const Matrix& scores) {
  std::map<std::vector<int>, int> drugsWith;
  int most = 0;
  for (Index drug = 0; drug < scores.rows(); ++drug) {
    std::vector<int> top = largest(scores.row(drug), 10);
    std::ranges::sort(top);
    most = std::max(most, ++drugsWith[top]);
  }
  return most;
}

}  // namespace

DrugAssessment assessDrugScores(const Matrix& scores, const Mask& gold, const Mask& ignored) {
  DrugAssessment result;
  DrugMeasures& measures = result.measures;
  result.histogram.resize(histogramBins);
  std::vector<float> positives;
  std::vector<float> negatives;
  for (Index drug = 0; drug < scores.rows(); ++drug) {
    const std::size_t firstPositive = positives.size();
    const std::size_t firstNegative = negatives.size();
    for (Index disease = 0; disease < scores.cols(); ++disease) {
      if (ignored(drug, disease)) continue;
      (gold(drug, disease) ? positives : negatives).push_back(static_cast<float>(scores(drug, disease)));
    }
    const Tally own = tally(std::span(positives).subspan(firstPositive), std::span(negatives).subspan(firstNegative));
    std::optional<double>& area = result.drugAurocs.emplace_back();
    if (!measurable(own)) continue;
    area = auroc(own);
    measures.withinDrug += *area;
    ++measures.drugsMeasured;
    ++result.histogram[std::min(static_cast<int>(*area * histogramBins), histogramBins - 1)];
  }
  if (measures.drugsMeasured == 0) return result;
  measures.withinDrug /= measures.drugsMeasured;
  measures.sharedTopTen = mostSharingTopTen(scores);

  const Tally pooled = tally(positives, negatives);
  measures.auroc = auroc(pooled);
  measures.averagePrecision = averagePrecision(pooled);
  for (int step = 0; step <= curveSteps; ++step) result.falsePositiveRates.push_back(1.0 * step / curveSteps);
  result.truePositiveRates = rocCurve(pooled, result.falsePositiveRates);
  return result;
}

}  // namespace mircause

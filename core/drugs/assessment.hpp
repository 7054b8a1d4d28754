#pragma once

#include <optional>

#include "base/matrix.hpp"

namespace mircause {

struct DrugMeasures {
  /// Over all pairs at once.
  double auroc = 0;
  double averagePrecision = 0;
  /// The mean AUROC of the drugs that have one.
  double withinDrug = 0;
  int drugsMeasured = 0;
  /// The most drugs whose ten best diseases are the same set.
  int sharedTopTen = 0;
};

struct DrugAssessment {
  DrugMeasures measures;
  /// The pooled ROC curve.
  std::vector<double> falsePositiveRates;
  std::vector<double> truePositiveRates;
  /// How many drugs have an AUROC in each of 20 equal bins from 0 to 1.
  std::vector<int> histogram;
  /// One per drug. A drug needs a gold link, and a disease that it is not linked to.
  std::vector<std::optional<double>> drugAurocs;
};

/// Measures drug x disease scores against the `gold` links. Pairs in `ignored` count as neither links nor non-links.
/// If no drug can be measured, all measures are 0.
DrugAssessment assessDrugScores(const Matrix& scores, const Mask& gold, const Mask& ignored);

}  // namespace mircause

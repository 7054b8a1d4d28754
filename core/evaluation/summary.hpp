#pragma once

#include <memory>

#include "evaluation/assessment.hpp"
#include "evaluation/distributions.hpp"

namespace mircause {

/// The scores of one kind of pair: "causal" (held out), "non-causal" or "unrelated".
struct ScoreGroup {
  std::string name;
  int count = 0;
  double lowerQuartile = 0;
  double median = 0;
  double upperQuartile = 0;
  /// At ModelAssessment::scoreGrid.
  std::vector<double> violin;
};

struct GroupTest {
  std::string first;
  std::string second;
  RankSum test;
};

struct ModelAssessment {
  /// Means over the folds.
  Measures measures;
  /// The ends of the 95% bootstrap intervals.
  Measures lower;
  Measures upper;
  std::vector<Measures> folds;
  std::vector<TopHits> hits;
  /// The false positive rates of `roc`, and the recalls of `precision`.
  std::vector<double> curveGrid;
  std::vector<double> roc;
  std::vector<double> precision;
  std::vector<double> scoreGrid;
  /// Pooled over the folds. Groups without pairs are left out.
  std::vector<ScoreGroup> groups;
  std::vector<GroupTest> tests;
};

ModelAssessment summariseFolds(const std::vector<std::shared_ptr<const FoldAssessment>>& folds);

}  // namespace mircause

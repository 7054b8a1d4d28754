#pragma once

#include "drugs/assessment.hpp"
#include "pipeline/drug_models.hpp"

namespace mircause {

struct DrugEvaluation {
  /// What was measured against what, as sentences.
  std::string protocol;
  /// The folds of drugs that `learned` was scored in, or 0.
  int folds = 0;
  /// By model, always with `popularity`. Beside `learned` stands `prevalence`, the baseline that has the same links to
  /// learn from: each disease's number of known drugs.
  std::map<std::string, DrugAssessment> models;
};

/// Measures the chosen model and those in `compare`. A link that `learned` trained on is never measured: either drugs
/// are held out in folds, or known pairs are ignored for every model.
DrugEvaluation evaluateDrugs(const DrugSetup& setup, std::vector<DrugModel> compare);

/// Each drug's own AUROC under the chosen model. All are absent where the study has too few links to evaluate.
Stage<std::vector<std::optional<double>>> aurocOfDrugs(const DrugSetup& setup);

}  // namespace mircause

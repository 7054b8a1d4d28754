#pragma once

#include "drugs/paths.hpp"
#include "pipeline/drug_network.hpp"

/// Each drug model as stages, for runs and for evaluation alike.
namespace mircause {

/// Drug x disease: the links to learn from, those to evaluate against (the known ones if there is no gold standard),
/// and both together.
Mask knownDrugLinks(const Study& study);
Mask goldDrugLinks(const Study& study);
Mask allDrugLinks(const Study& study);

/// The model that the options ask for, or the default for the study.
DrugModel chosenModel(const DrugSetup& setup);

/// The scores and paths that come from miRNAs alone. For `learned`, they are those of `specific`, which it reads.
Stage<DrugScores> pathScores(const DrugSetup& setup, DrugModel model);

/// Drug x disease. With `folds`, `learned` scores each drug from the known and gold links of other folds' drugs.
Stage<Matrix> drugDiseaseScores(const DrugSetup& setup, DrugModel model, int folds);

/// One per drug.
Stage<std::vector<DrugEvidence>> evidenceOfDrugs(const DrugSetup& setup, DrugModel model);

}  // namespace mircause

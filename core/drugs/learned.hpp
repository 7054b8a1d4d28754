#pragma once

#include "base/random.hpp"
#include "drugs/features.hpp"

namespace mircause {

/// Drug x disease: the chance of a link, for each of `drugs`, by a classifier of DrugFeatures trained on `known`.
///
/// Drugs without a known link are scored by a model that sees every training drug as new. Drugs with links are scored
/// by a second one, which also reads their links to the other diseases. Throws if `known` has no link.
Matrix learnDrugDiseases(const DrugTraits& traits, const Mask& known, const std::vector<int>& drugs, Seed seed);

/// The sorted drugs of one of `folds` random parts. Those with known links are spread evenly over the parts.
std::vector<int> drugFold(const Mask& known, int folds, int fold, Seed seed);

/// learnDrugDiseases() for `drugs`, from the links of the other drugs alone.
Matrix learnFromOtherDrugs(const DrugTraits& traits, Mask known, const std::vector<int>& drugs, Seed seed);

/// The baseline for the learned model: each disease's number of known drugs, among the other folds unless `folds` is 0.
Matrix diseasePrevalence(const Mask& known, int folds, Seed seed);

}  // namespace mircause

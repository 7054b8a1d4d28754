#include "pipeline/drug_models.hpp"

#include <numeric>

#include "drugs/learned.hpp"

namespace mircause {
namespace {

Mask maskOf(const Study& study, const std::optional<std::vector<Pair>>& pairs) {
  Mask links = Mask::Zero(std::ssize(study.drugs.ids), std::ssize(study.diseases));
  if (!pairs) return links;
  for (const auto [drug, disease] : *pairs) links(drug, disease) = 1;
  return links;
}

Matrix learnForAll(const DrugTraits& traits, const Mask& known, Seed seed) {
  std::vector<int> drugs(known.rows());
  std::iota(drugs.begin(), drugs.end(), 0);
  return learnDrugDiseases(traits, known, drugs, seed);
}

Matrix learnForFold(const DrugTraits& traits, const Mask& known, int folds, int fold, Seed seed) {
  return learnFromOtherDrugs(traits, known, drugFold(known, folds, fold, seed), seed);
}

Matrix joinFolds(const Parts<Matrix>& parts, const Mask& known, Seed seed) {
  const auto folds = static_cast<int>(parts.size());
  Matrix scores(known.rows(), known.cols());
  for (int fold = 0; fold < folds; ++fold) {
    scores(drugFold(known, folds, fold, seed), Eigen::placeholders::all) = *parts[fold];
  }
  return scores;
}

}  // namespace

Mask knownDrugLinks(const Study& study) { return maskOf(study, study.drugs.known); }
Mask goldDrugLinks(const Study& study) {
  return study.drugs.gold ? maskOf(study, study.drugs.gold) : knownDrugLinks(study);
}
Mask allDrugLinks(const Study& study) { return knownDrugLinks(study).cwiseMax(goldDrugLinks(study)); }

DrugModel chosenModel(const DrugSetup& setup) {
  const DrugLayer& drugs = setup.study->drugs;
  const bool canLearn = (drugs.known && !drugs.known->empty()) || (drugs.gold && setup.options.folds > 0);
  return setup.options.model.value_or(canLearn ? DrugModel::learned : DrugModel::specific);
}

Stage<DrugScores> pathScores(const DrugSetup& setup, DrugModel model) {
  const DrugOptions& options = setup.options;
  const Stage<DrugNetwork> network = drugNetwork(setup, model == DrugModel::learned ? DrugModel::specific : model);
  switch (model) {
    case DrugModel::mirddcr:
      return task<scoreMirddcr>("Walking from drugs to diseases", network, options.mirddcr, options.leaveOneOut);
    case DrugModel::hypergeometric:
      return local<scoreHypergeometric>(network, options.leaveOneOut);
    case DrugModel::popularity:
      return local<scoreDiseasePopularity>(network, options.leaveOneOut);
    default:
      return task<scoreSpecific>("Profiling drugs", network, options.specific, options.leaveOneOut);
  }
}

Stage<Matrix> drugDiseaseScores(const DrugSetup& setup, DrugModel model, int folds) {
  const Stage<DrugScores> paths = pathScores(setup, model);
  if (model != DrugModel::learned) return field<&DrugScores::scores>(paths);

  const Seed seed = setup.options.seed;
  const auto traits = task<drugTraits>("Comparing drugs", drugNetwork(setup, model), paths, setup.options.leaveOneOut);
  if (folds == 0) return task<learnForAll>("Learning drug links", traits, setup.study.derived<knownDrugLinks>(), seed);
  const Stage<Mask> links = setup.study.derived<allDrugLinks>();
  std::vector<Stage<Matrix>> parts;
  parts.reserve(folds);
  for (int fold = 0; fold < folds; ++fold) {
    const std::string label = "Learning drug links, fold " + std::to_string(fold + 1);
    parts.push_back(task<learnForFold>(label, traits, links, folds, fold, seed));
  }
  return local<joinFolds>(gather(parts), links, seed);
}

Stage<std::vector<DrugEvidence>> evidenceOfDrugs(const DrugSetup& setup, DrugModel model) {
  return local<drugEvidence>(setup.study.derived<drugMirnaLinks>(), pathScores(setup, model),
                             setup.options.leaveOneOut);
}

}  // namespace mircause

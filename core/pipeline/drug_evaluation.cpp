#include "pipeline/drug_evaluation.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "drugs/learned.hpp"

namespace mircause {
namespace {

constexpr int defaultFolds = 10;

struct DrugProtocol {
  int folds = 0;
  /// Drug x disease.
  Mask ignored;
  /// Why nothing can be measured, if so.
  std::string obstacle;
};

DrugProtocol planProtocol(const Mask& known, const Mask& gold, bool learns, int folds) {
  const bool separate = known.any() && (gold.array() > known.array()).any();
  DrugProtocol protocol{!learns ? 0 : folds > 0 || separate ? folds : defaultFolds, known};
  if (!learns || protocol.folds > 0) protocol.ignored.setZero();

  const auto hasLink = (gold.array() > protocol.ignored.array()).rowwise().any();
  const auto hasOther = (gold + protocol.ignored).array().cwiseEqual(0).rowwise().any();
  if (!(hasLink && hasOther).any()) {
    protocol.obstacle =
        "There is nothing to evaluate: no drug has both a known or gold-standard link and a disease that it is not "
        "linked to. Add a file of drug-disease links that names this study's drugs and diseases.";
  } else if (protocol.folds > 0 && linkedRows<std::uint8_t>(known + gold).size() < 2) {
    protocol.obstacle = "Holding drugs out in folds needs drug-disease links of at least two drugs.";
  }
  return protocol;
}

Stage<DrugProtocol> protocolOf(const DrugSetup& setup, bool learns) {
  return local<planProtocol>(setup.study.derived<knownDrugLinks>(), setup.study.derived<goldDrugLinks>(), learns,
                             setup.options.folds);
}

Stage<DrugAssessment> assess(const DrugSetup& setup, const Stage<Matrix>& scores, const Stage<DrugProtocol>& protocol) {
  return local<assessDrugScores>(scores, setup.study.derived<goldDrugLinks>(), field<&DrugProtocol::ignored>(protocol));
}

std::string describeProtocol(const DrugSetup& setup, bool learns, int folds) {
  std::string text =
      setup.study->drugs.gold ? "Measured against the gold standard." : "Measured against the known links.";
  if (folds > 0)
    text += " The learned model scored each of " + numberText(folds) + " folds of drugs from the other drugs' links.";
  if (learns && folds == 0) text += " Pairs that the learned model trained on do not count for any model.";
  if (setup.options.leaveOneOut) text += " Each drug was scored without its own miRNAs.";
  return text;
}

}  // namespace

DrugEvaluation evaluateDrugs(const DrugSetup& setup, std::vector<DrugModel> compare) {
  compare.insert(compare.end(), {chosenModel(setup), DrugModel::popularity});
  const bool learns = std::ranges::count(compare, DrugModel::learned) > 0;
  const Stage<DrugProtocol> protocol = protocolOf(setup, learns);
  const auto plan = setup.job.get(protocol);
  if (!plan->obstacle.empty()) throw Error(ErrorCode::input, plan->obstacle);

  Names names;
  std::vector<Stage<DrugAssessment>> assessments;
  for (const DrugModel model : compare) {
    names.push_back(nameOf(model));
    assessments.push_back(assess(setup, drugDiseaseScores(setup, model, plan->folds), protocol));
  }
  if (learns) {
    const auto links = plan->folds > 0 ? setup.study.derived<allDrugLinks>() : setup.study.derived<knownDrugLinks>();
    names.emplace_back("prevalence");
    assessments.push_back(assess(setup, local<diseasePrevalence>(links, plan->folds, setup.options.seed), protocol));
  }
  setup.job.require(assessments);

  DrugEvaluation evaluation{describeProtocol(setup, learns, plan->folds), plan->folds};
  for (std::size_t index = 0; index < names.size(); ++index) {
    evaluation.models[names[index]] = *setup.job.get(assessments[index]);
  }
  return evaluation;
}

Stage<std::vector<std::optional<double>>> aurocOfDrugs(const DrugSetup& setup) {
  const DrugModel model = chosenModel(setup);
  const Stage<DrugProtocol> protocol = protocolOf(setup, model == DrugModel::learned);
  const auto plan = setup.job.get(protocol);
  if (!plan->obstacle.empty()) return std::vector<std::optional<double>>(setup.study->drugs.ids.size());
  return field<&DrugAssessment::drugAurocs>(assess(setup, drugDiseaseScores(setup, model, plan->folds), protocol));
}

}  // namespace mircause

#include "api/option_rules.hpp"
#include "api/registry.hpp"
#include "pipeline/drug_evaluation.hpp"
#include "pipeline/drug_results.hpp"
#include "pipeline/drug_structures.hpp"

namespace mircause {
namespace {

/// Every drug request starts with these fields.
struct DrugRequest {
  int study = 0;
  DrugOptions options;
  /// For the miRNA views, the disease tree and a predicted layer.
  Options prediction;
};

struct DrugTableRequest {
  int study = 0;
  DrugOptions options;
  Options prediction;
  DrugTable table = DrugTable::diseases;
  PairQuery query;
  SheetFormat format = SheetFormat::tsv;
  bool header = true;
};

struct DrugExplanationRequest {
  int study = 0;
  DrugOptions options;
  Options prediction;
  std::string drug;
  std::string disease;
  /// The most paths to list.
  int limit = 20;
};

struct DrugEvaluationRequest {
  int study = 0;
  DrugOptions options;
  Options prediction;
  /// Other models to measure beside the chosen one and popularity.
  std::vector<DrugModel> compare;
};

struct StructureRequest {
  int study = 0;
  /// One per drug.
  std::vector<Fingerprint> fingerprints;
};

/// One per drug, empty where it is unknown.
Names drugSmiles(const StructureRequest& request, Call& call) {
  Names smiles;
  for (const DrugInfo& info : call.study(request.study)->drugs.info) smiles.push_back(info.smiles);
  return smiles;
}

StructureReport addDrugStructures(const StructureRequest& request, Call& call) {
  Study study = *call.workspace.study(request.study);
  StructureReport report = addStructures(study.drugs, request.fingerprints);
  call.workspace.addStudy(request.study, std::move(study));
  return report;
}

template <class Request>
DrugSetup setUp(const Request& request, Call& call) {
  checkOptions(request.options, drugOptionRules());
  checkOptions(request.prediction, optionRules());
  reading::expect(request.options.folds != 1, "folds", "0, or at least 2", 1);
  return {call.job, call.study(request.study), request.options, request.prediction};
}

DrugReport runDrugs(const DrugRequest& request, Call& call) { return scoreDrugs(setUp(request, call)); }

std::vector<DrugSummary> listDrugs(const DrugRequest& request, Call& call) {
  return summariseDrugs(setUp(request, call));
}

PairPage queryDrugs(const DrugTableRequest& request, Call& call) {
  return queryTable(call.job, drugTable(setUp(request, call), request.table), request.query);
}

Written exportDrugs(const DrugTableRequest& request, Call& call) {
  return writeTable(call.job, drugTable(setUp(request, call), request.table), request.query, request.format,
                    request.header, call.output);
}

DrugExplanation explainDrug(const DrugExplanationRequest& request, Call& call) {
  return explainDrugPair(setUp(request, call), request.drug, request.disease, request.limit);
}

DrugEvaluation evaluateDrugModels(const DrugEvaluationRequest& request, Call& call) {
  return evaluateDrugs(setUp(request, call), request.compare);
}

std::vector<OptionInfo> describeDrugs(const Nothing&, Call&) { return describeOptions<DrugOptions>(drugOptionRules()); }

}  // namespace

void addDrugCommands(Registry& registry) {
  registry.add("drugSmiles", drugSmiles);
  registry.add("addStructures", addDrugStructures);
  registry.add("runDrugs", runDrugs);
  registry.add("listDrugs", listDrugs);
  registry.add("queryDrugs", queryDrugs);
  registry.add("exportDrugs", exportDrugs);
  registry.add("explainDrug", explainDrug);
  registry.add("evaluateDrugs", evaluateDrugModels);
  registry.add("describeDrugs", describeDrugs);
}

}  // namespace mircause

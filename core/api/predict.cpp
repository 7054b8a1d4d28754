#include "api/option_rules.hpp"
#include "api/registry.hpp"
#include "pipeline/explanation.hpp"
#include "pipeline/prediction.hpp"

namespace mircause {
namespace {

struct PredictionRequest {
  int study = 0;
  Options options;
};

struct TableRequest {
  int study = 0;
  Options options;
  PairQuery query;
  /// Other models to show beside it.
  std::vector<Model> compare;
  SheetFormat format = SheetFormat::tsv;
  bool header = true;
};

struct ExplanationRequest {
  int study = 0;
  Options options;
  std::string mirna;
  std::string disease;
};

struct StudyContents {
  Names mirnas;
  Names diseases;
  Names drugs;
  /// With the weights and thresholds that they have by default.
  std::vector<View> views;
  bool diseaseSimilarity = false;
  Names associationFiles;
};

template <class Request>
const StudyStages& checkedStudy(const Request& request, Call& call) {
  checkOptions(request.options, optionRules());
  return call.study(request.study);
}

TableStages tableOf(const TableRequest& request, Call& call) {
  return predictionTable(call.job, checkedStudy(request, call), request.options, request.compare);
}

StudyContents contents(const PredictionRequest& request, Call& call) {
  const Study& study = *checkedStudy(request, call);
  StudyContents found{study.mirnas, study.diseases, study.drugs.ids, viewsOf(study, request.options),
                      usesDiseaseSimilarity(study, request.options)};
  for (const EvidenceSource& source : study.sources) {
    if (std::ranges::count(found.associationFiles, source.file) == 0) found.associationFiles.push_back(source.file);
  }
  return found;
}

PredictionReport predictPairs(const PredictionRequest& request, Call& call) {
  return predict(call.job, checkedStudy(request, call), request.options);
}

PairPage queryPairs(const TableRequest& request, Call& call) {
  return queryTable(call.job, tableOf(request, call), request.query);
}

Written exportPairs(const TableRequest& request, Call& call) {
  return writeTable(call.job, tableOf(request, call), request.query, request.format, request.header, call.output);
}

/// The output is the miRNA x disease scores, row by row, as floats.
Nothing scoreMatrix(const TableRequest& request, Call& call) {
  const auto ranking = call.job.get(tableOf(request, call).ranking);
  call.output.assign(reinterpret_cast<const char*>(ranking->scores.data()), ranking->scores.size() * sizeof(float));
  return {};
}

Explanation explainPair(const ExplanationRequest& request, Call& call) {
  return explain(call.job, checkedStudy(request, call), request.options, request.mirna, request.disease);
}

std::vector<OptionInfo> describePrediction(const Nothing&, Call&) { return describeOptions<Options>(optionRules()); }

}  // namespace

void addPredictionCommands(Registry& registry) {
  registry.add("contents", contents);
  registry.add("predict", predictPairs);
  registry.add("queryPairs", queryPairs);
  registry.add("exportPairs", exportPairs);
  registry.add("scoreMatrix", scoreMatrix);
  registry.add("explainPair", explainPair);
  registry.add("describePrediction", describePrediction);
}

}  // namespace mircause

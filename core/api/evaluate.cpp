#include "api/option_rules.hpp"
#include "api/registry.hpp"
#include "pipeline/evaluation.hpp"
#include "pipeline/influence.hpp"

namespace mircause {
namespace {

struct EvaluationRequest {
  int study = 0;
  Options options;
  EvaluationOptions evaluation;
};

struct InfluenceRequest {
  int study = 0;
  Options options;
  std::string file;
  int top = 20;
};

const StudyStages& checkedStudy(const EvaluationRequest& request, Call& call) {
  checkOptions(request.options, optionRules());
  checkOptions(request.evaluation, evaluationRules());
  return call.study(request.study);
}

EvaluationReport evaluateModels(const EvaluationRequest& request, Call& call) {
  return evaluate(call.job, checkedStudy(request, call), request.options, request.evaluation);
}

Nothing exportHeldOut(const EvaluationRequest& request, Call& call) {
  call.output = writeHeldOut(call.job, checkedStudy(request, call), request.options, request.evaluation);
  return {};
}

Influence influence(const InfluenceRequest& request, Call& call) {
  checkOptions(request.options, optionRules());
  return influenceOf(call.job, call.study(request.study), request.options, request.file, request.top);
}

std::vector<OptionInfo> describeEvaluation(const Nothing&, Call&) {
  return describeOptions<EvaluationOptions>(evaluationRules());
}

}  // namespace

void addEvaluationCommands(Registry& registry) {
  registry.add("evaluate", evaluateModels);
  registry.add("exportHeldOut", exportHeldOut);
  registry.add("influence", influence);
  registry.add("describeEvaluation", describeEvaluation);
}

}  // namespace mircause

#include "pipeline/evaluation.hpp"

#include <algorithm>
#include <functional>

#include "base/words.hpp"
#include "pipeline/prediction.hpp"

namespace mircause {
namespace {

SplitKind kindOf(const Study& study, const EvaluationOptions& evaluation) {
  using enum SplitKind;
  if (study.test && evaluation.pmidBefore && !evaluation.split) {
    throw Error(ErrorCode::option, "Choose between the test file and the split by PMID.");
  }
  const SplitKind kind = evaluation.split.value_or(evaluation.pmidBefore ? time : study.test ? test : folds);
  if (kind == test && !study.test) throw Error(ErrorCode::option, "This split needs a test file.");
  if (kind == time && !evaluation.pmidBefore)
    throw Error(ErrorCode::option, "A time split needs the first PMID to hide.");
  if (study.scores && kind != test && kind != time && kind != fifth) {
    throw Error(ErrorCode::option,
                "A score file was made from one training set, so it cannot be tested in folds. Give the test file, "
                "the PMID or the random fifth that it was trained without.");
  }
  return kind;
}

MatrixF singlePrecision(const Matrix& scores) { return scores.cast<float>(); }

using Scorer = std::function<Stage<MatrixF>(const Stage<Evidence>& training)>;

/// Runs any scorer over the folds of one split.
struct Bench {
  Job& job;
  const StudyStages& study;
  std::vector<Stage<Split>> splits;
  Stage<Evidence> evidence;
  double negativeRatio;
  bool sharedNegatives;
  Seed seed;

  [[nodiscard]] Stage<ModelAssessment> assess(const Scorer& scorer, int replicates) const {
    std::vector<Stage<FoldAssessment>> folds;
    const int count = static_cast<int>(splits.size());
    for (int fold = 0; fold < count; ++fold) {
      const Seed foldSeed = deriveSeed(seed, "fold " + std::to_string(fold));
      const AssessmentOptions options{replicates, foldSeed, sharedNegatives ? fold : 0, sharedNegatives ? count : 1};
      folds.push_back(task<assessFold>("Measuring", scorer(field<&Split::training>(splits[fold])),
                                       local<pairRoles>(evidence, splits[fold], negativeRatio, foldSeed), options));
    }
    return local<summariseFolds>(gather(folds));
  }

  [[nodiscard]] Stage<ModelAssessment> assess(const Options& options, int replicates) const {
    return assess([&](const Stage<Evidence>& training) { return modelScores(job, study, training, options); },
                  replicates);
  }
};

/// The options with one part of the model taken away, for each part that it has.
std::vector<std::pair<std::string, Options>> ablationsOf(const Study& study, const Options& options) {
  std::vector<std::pair<std::string, Options>> all;
  const auto add = [&](const std::string& name) -> Options& { return all.emplace_back(name, options).second; };
  const bool dni = options.model == Model::dniMdcap;
  if (dni && options.impute) add("imputation").impute = false;
  for (const View& view : viewsOf(study, options)) {
    if (dni ? view.weight < 1 : options.model == Model::learned && isSideView(view))
      add(view.name).views[view.name].use = false;
  }
  if (options.model != Model::popularity && usesDiseaseSimilarity(study, options)) add("diseases").diseases.use = false;
  return all;
}

std::vector<std::string> cautions(const Study& study, const Options& options, SplitKind kind) {
  std::vector<std::string> notes;
  if (study.scores) {
    notes.emplace_back("The score file is tested fairly only if its tool never saw the held-out pairs.");
    if (const Index missing = study.scores->array().isNaN().count()) {
      notes.push_back(numberText(missing) + " pairs have no score in the file, and rank last.");
    }
  } else if (options.model == Model::dniMdcap) {
    for (const View& view : viewsOf(study, options)) {
      if (isSideView(view) || view.source == ViewSource::computed) continue;
      notes.emplace_back(
          "The Gaussian view was supplied. If it was made from held-out pairs, these figures are too high.");
    }
  }
  const auto undated = [](const EvidenceRow& row) { return row.pmid == 0; };
  if (const auto count = std::ranges::count_if(study.evidence.rows, undated); count > 0 && kind == SplitKind::time) {
    notes.push_back(numberText(count) + " rows have no PMID, and were kept for training.");
  }
  return notes;
}

}  // namespace

std::vector<Stage<Split>> splitsOf(Job& job, const StudyStages& study, const Options& options,
                                   const EvaluationOptions& evaluation) {
  const Stage<Evidence> evidence = evidenceOf(study, options);
  requireCausalPairs(*job.get(evidence));
  const SplitKind kind = kindOf(*study, evaluation);
  const int folds = evaluation.folds;
  std::vector<Stage<Split>> splits;
  if (kind == SplitKind::test) splits = {local<holdOutPairs>(evidence, study.part(*study->test))};
  if (kind == SplitKind::time) splits = {local<holdOutLater>(evidence, *evaluation.pmidBefore)};
  if (kind == SplitKind::fifth) splits = {local<holdOutPairFold>(evidence, 5, 0, options.seed)};
  for (int fold = 0; fold < folds; ++fold) {
    if (kind == SplitKind::folds) splits.push_back(local<holdOutPairFold>(evidence, folds, fold, options.seed));
    if (kind == SplitKind::diseases) splits.push_back(local<holdOutDiseaseFold>(evidence, folds, fold, options.seed));
    if (kind == SplitKind::mirnas) splits.push_back(local<holdOutMirnaFold>(evidence, folds, fold, options.seed));
  }
  for (const Stage<Split>& stage : splits) {
    const auto split = job.get(stage);
    if (!split->heldOut.empty() && std::ranges::any_of(split->training.rows, &EvidenceRow::causal)) continue;
    const std::string advice = splits.size() > 1         ? "There are too few for " + numberText(folds) + " folds."
                               : kind == SplitKind::time ? "It needs causal pairs with PMIDs on both sides of the cut."
                               : kind == SplitKind::test
                                   ? "Check that the test file has the study's names, and only a part of its pairs."
                                   : "There are too few.";
    throw Error(ErrorCode::input, std::string("This split leaves no causal pair to ") +
                                      (split->heldOut.empty() ? "test on. " : "train on. ") + advice);
  }
  return splits;
}

EvaluationReport evaluate(Job& job, const StudyStages& study, const Options& options,
                          const EvaluationOptions& evaluation) {
  const SplitKind kind = kindOf(*study, evaluation);
  const Bench bench{job,
                    study,
                    splitsOf(job, study, options, evaluation),
                    evidenceOf(study, options),
                    evaluation.negativeRatio,
                    kind == SplitKind::folds,
                    options.seed};
  EvaluationReport report{kind, static_cast<int>(bench.splits.size())};
  report.model = study->scores ? "scores" : nameOf(options.model);
  report.notes = cautions(*study, options, kind);
  report.options = evaluation;
  report.seed = options.seed;

  std::vector<Model> models = evaluation.compare;
  if (!study->scores) models.insert(models.begin(), options.model);
  models.push_back(Model::popularity);
  Names names;
  std::vector<Stage<ModelAssessment>> stages;
  if (study->scores) {
    const auto given = [&](const Stage<Evidence>&) { return local<singlePrecision>(study.part(*study->scores)); };
    names.push_back(report.model);
    stages.push_back(bench.assess(given, evaluation.replicates));
  }
  for (const Model model : models) {
    Options chosen = options;
    chosen.model = model;
    names.push_back(nameOf(model));
    stages.push_back(bench.assess(chosen, evaluation.replicates));
  }
  if (evaluation.ablations && !study->scores) {
    for (const auto& [without, ablated] : ablationsOf(*study, options)) {
      report.ablations.push_back({without});
      stages.push_back(bench.assess(ablated, 0));
    }
  }
  job.require(stages);

  auto stage = stages.begin();
  for (const std::string& name : names) report.measures[name] = (report.details[name] = *job.get(*stage++)).measures;
  for (Ablation& ablation : report.ablations) ablation.measures = job.get(*stage++)->measures;
  for (const Stage<Split>& split : bench.splits) report.heldOut += static_cast<int>(job.get(split)->heldOut.size());
  if (!report.measures[report.model].auroc) {
    throw Error(ErrorCode::input, "Every pair of this study is causal, so there is nothing to rank them against.");
  }
  return report;
}

std::string writeHeldOut(Job& job, const StudyStages& study, const Options& options,
                         const EvaluationOptions& evaluation) {
  SheetWriter sheet(SheetFormat::tsv);
  for (const char* title : {"mirna", "disease", "fold"}) sheet.text(title);
  sheet.endRow();
  int fold = 0;
  for (const Stage<Split>& stage : splitsOf(job, study, options, evaluation)) {
    ++fold;
    const auto split = job.get(stage);
    for (const auto [mirna, disease] : split->heldOut) {
      sheet.text(study->mirnas[mirna]);
      sheet.text(study->diseases[disease]);
      sheet.number(fold);
      sheet.endRow();
    }
  }
  return sheet.finish();
}

}  // namespace mircause

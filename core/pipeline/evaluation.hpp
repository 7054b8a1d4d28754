#pragma once

#include "evaluation/summary.hpp"
#include "pipeline/models.hpp"

/// Splitting a study, training on one part, and measuring on the other.
namespace mircause {

enum class SplitKind { test, fifth, folds, time, diseases, mirnas };
constexpr auto enumNames(SplitKind) { return std::array{"test", "fifth", "folds", "time", "diseases", "mirnas"}; }

/// evaluationRules() explains each field.
struct EvaluationOptions {
  std::optional<SplitKind> split;
  int folds = 10;
  std::optional<int> pmidBefore;
  double negativeRatio = 0;
  std::vector<Model> compare;
  bool ablations = false;
  int replicates = 200;
};

std::span<const OptionRule> evaluationRules();

struct Ablation {
  /// "imputation", "diseases", or a view.
  std::string without;
  Measures measures;
};

struct EvaluationReport {
  SplitKind split = SplitKind::folds;
  int folds = 1;
  /// Over all folds.
  int heldOut = 0;
  /// The model that was asked for, or "scores" for another tool's file.
  std::string model;
  /// By model; popularity is always among them.
  std::map<std::string, Measures> measures;
  std::map<std::string, ModelAssessment> details;
  std::vector<Ablation> ablations;
  std::vector<std::string> notes;
  /// What was asked for, with every default filled in.
  EvaluationOptions options;
  Seed seed = 1;
};

/// The folds that `evaluation` asks for. Refuses a split that leaves nothing to train on or to test.
std::vector<Stage<Split>> splitsOf(Job& job, const StudyStages& study, const Options& options,
                                   const EvaluationOptions& evaluation);

/// Evaluates the study's score file if it has one, and otherwise `options.model`.
EvaluationReport evaluate(Job& job, const StudyStages& study, const Options& options,
                          const EvaluationOptions& evaluation);

/// Every fold's held-out pairs as a table, so that another tool can be run on the same split.
std::string writeHeldOut(Job& job, const StudyStages& study, const Options& options,
                         const EvaluationOptions& evaluation);

}  // namespace mircause

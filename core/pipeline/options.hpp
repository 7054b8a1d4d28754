#pragma once

#include <map>
#include <optional>
#include <span>

#include "imputation/node2vec_options.hpp"
#include "pipeline/option_rule.hpp"
#include "scoring/l1_graph.hpp"
#include "scoring/learned.hpp"
#include "scoring/mdcap.hpp"
#include "similarity/profiles.hpp"
#include "similarity/sequence.hpp"

namespace mircause {

enum class Model { learned, dniMdcap, mdcap, popularity };
constexpr auto enumNames(Model) { return std::array{"learned", "dni-mdcap", "mdcap", "popularity"}; }

enum class SetMeasure { edit, jaccard };
constexpr auto enumNames(SetMeasure) { return std::array{"edit", "jaccard"}; }

/// What is left out takes the paper's value for that view.
struct ViewOptions {
  bool use = true;
  std::optional<double> weight;
  std::optional<double> threshold;
  std::optional<double> topPercent;
};

struct DiseaseOptions {
  bool use = true;
  double decay = 0.5;
};

/// Everything that decides a prediction, beside the study. optionRules() explains each field.
struct Options {
  Model model = Model::learned;
  Seed seed = 1;
  Names omit;
  bool impute = true;
  bool tune = false;
  int tuningFolds = 3;
  std::map<std::string, ViewOptions> views;
  DiseaseOptions diseases;
  SequenceWeights sequence;
  ExpressionScale expressionScale = ExpressionScale::automatic;
  SetMeasure setMeasure = SetMeasure::edit;
  PathwayOptions pathways;
  Node2vecOptions embedding;
  SmoothingOptions smoothing;
  MdcapOptions mdcap;
  LearnedOptions learned;
};

std::span<const OptionRule> optionRules();

}  // namespace mircause

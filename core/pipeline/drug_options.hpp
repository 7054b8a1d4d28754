#pragma once

#include <map>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "drugs/specific.hpp"
#include "pipeline/option_rule.hpp"

namespace mircause {

enum class DrugModel { learned, specific, mirddcr, hypergeometric, popularity };
constexpr auto enumNames(DrugModel) {
  return std::array{"learned", "specific", "mirddcr", "hypergeometric", "popularity"};
}

/// Which miRNA-disease pairs make the network's second layer.
enum class DiseaseLayer { all, causal, predicted };
constexpr auto enumNames(DiseaseLayer) { return std::array{"all", "causal", "predicted"}; }

/// The weights of each integrated similarity's components, by name.
struct ComponentWeights {
  std::map<std::string, double> drugs;
  std::map<std::string, double> mirnas;
  std::map<std::string, double> diseases;
};

/// Everything that decides drug scores, beside the study and the options of its miRNA views and predictions.
/// drugOptionRules() explains each field.
struct DrugOptions {
  std::optional<DrugModel> model;
  Seed seed = 1;
  DiseaseLayer layer = DiseaseLayer::all;
  bool leaveOneOut = false;
  int folds = 0;
  ComponentWeights weights;
  MirddcrOptions mirddcr;
  SpecificOptions specific;
};

std::span<const OptionRule> drugOptionRules();

}  // namespace mircause

#pragma once

#include "pipeline/drug_options.hpp"
#include "pipeline/job.hpp"
#include "pipeline/views.hpp"

/// The three-layer network of a study, as stages.
namespace mircause {

/// One request's study and options.
struct DrugSetup {
  Job& job;
  const StudyStages& study;
  DrugOptions options;
  /// For the miRNA views, the disease tree and a predicted layer.
  Options prediction;
};

/// One part of an integrated similarity.
struct SimilarityComponent {
  std::string name;
  double weight = 0;
};

/// All that the study offers, with a weight of 0 where it is not in use. Those from the user's data weigh 1 by default.
/// Those from the links themselves weigh 0, but `gaussian` weighs 1 where nothing else is in use.
struct SimilarityComponents {
  std::vector<SimilarityComponent> drugs;
  std::vector<SimilarityComponent> mirnas;
  std::vector<SimilarityComponent> diseases;
};

/// Refuses a weight for a component that is not there.
SimilarityComponents similarityComponents(const DrugSetup& setup);

/// With only the similarities that `model` reads; the others are 0 x 0. Refuses an empty layer.
Stage<DrugNetwork> drugNetwork(const DrugSetup& setup, DrugModel model);

/// Drug x miRNA.
Mask drugMirnaLinks(const Study& study);

}  // namespace mircause

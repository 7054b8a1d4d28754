#pragma once

#include "pipeline/dni_mdcap.hpp"
#include "pipeline/models.hpp"
#include "pipeline/tables.hpp"

/// A model's scores for every pair of a study, and the report of how they came about.
namespace mircause {

/// Refuses a study that has nothing to learn from.
void requireCausalPairs(const Evidence& evidence);

/// `compare` are other models to show beside the chosen one.
TableStages predictionTable(Job& job, const StudyStages& study, const Options& options,
                            const std::vector<Model>& compare = {});

/// One network of DNI-MDCAP. Densities are shares of all pairs of miRNAs.
struct NetworkReport {
  std::string view;
  /// The similarity at which it was cut; absent for a network that was given.
  std::optional<double> threshold;
  double density = 0;
  double imputedDensity = 0;
  SolverReport solver;
};

struct PredictionReport {
  /// With every default filled in, and the tuned values if it was tuned.
  Options options;
  int mirnas = 0;
  int diseases = 0;
  int known = 0;
  int associated = 0;
  /// Labels that imputation added.
  int imputed = 0;
  /// Names with no known link.
  int unlinkedMirnas = 0;
  int unlinkedDiseases = 0;
  /// Those that the model read. Their weights and thresholds matter to DNI-MDCAP alone.
  std::vector<View> views;
  bool diseaseSimilarity = false;
  /// These three are for DNI-MDCAP.
  std::vector<NetworkReport> networks;
  std::optional<SolverReport> diseaseSolver;
  std::optional<TuningReport> tuning;
  std::vector<std::string> notes;
};

PredictionReport predict(Job& job, const StudyStages& study, const Options& options);

}  // namespace mircause

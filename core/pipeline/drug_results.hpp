#pragma once

#include "pipeline/drug_models.hpp"
#include "pipeline/tables.hpp"

/// What a drug run shows: its report, its drugs, its tables and the paths behind one pair.
namespace mircause {

struct DrugReport {
  /// With the model filled in.
  DrugOptions options;
  int drugs = 0;
  int mirnas = 0;
  int diseases = 0;
  /// How many drugs have each kind of evidence.
  int own = 0;
  int borrowed = 0;
  int withoutEvidence = 0;
  /// Whether there are drug-disease links to evaluate against.
  bool hasGoldStandard = false;
  SimilarityComponents components;
  std::vector<std::string> notes;
};

DrugReport scoreDrugs(const DrugSetup& setup);

struct DrugSummary {
  std::string drug;
  std::string name;
  DrugEvidence evidence = DrugEvidence::none;
  int ownMirnas = 0;
  int knownDiseases = 0;
  /// How well the model ranks this drug's gold-standard diseases. 0.5 is chance.
  std::optional<double> auroc;
};

std::vector<DrugSummary> summariseDrugs(const DrugSetup& setup);

/// The columns of a table whose rows are drugs.
enum class DrugTable { diseases, mirnas };
constexpr auto enumNames(DrugTable) { return std::array{"diseases", "mirnas"}; }

/// Each row has the notes `name`, `evidence` and `drug_auroc`. For `hypergeometric`, the ranking `adjusted` stands
/// beside the diseases: -log10 of the adjusted p-value.
TableStages drugTable(const DrugSetup& setup, DrugTable table);

/// One link of a path, as the study's files have it.
struct PathLink {
  /// Whether a file reports it. If not, it is borrowed, walked to or predicted.
  bool reported = false;
  Direction direction = Direction::unknown;
  std::vector<int> pmids;
};

struct DrugPath {
  std::string mirna;
  double share = 0;
  PathLink fromDrug;
  PathLink toDisease;
  /// Whether a finding says that the miRNA causes the disease.
  bool causal = false;
  PathEffect effect = PathEffect::unknown;
};

struct DrugExplanation {
  DrugSummary drug;
  std::string disease;
  double score = 0;
  bool known = false;
  /// Largest share first. With `otherShare` the shares add up to 1, unless no miRNA connects the pair. For `mirddcr`
  /// they divide the score; for the other models, the miRNA evidence.
  std::vector<DrugPath> paths;
  int otherMirnas = 0;
  double otherShare = 0;
};

DrugExplanation explainDrugPair(const DrugSetup& setup, const std::string& drug, const std::string& disease, int limit);

}  // namespace mircause

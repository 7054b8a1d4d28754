#include "pipeline/drug_results.hpp"

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "pipeline/drug_evaluation.hpp"

namespace mircause {
namespace {

Axis drugAxis(const Study& study) {
  Axis axis{Entity::drug, study.drugs.ids};
  for (const DrugInfo& info : study.drugs.info) {
    axis.aliases.push_back({info.name});
    axis.notes["name"].push_back(info.name);
  }
  return axis;
}

std::vector<DrugSummary> summaries(const Axis& axis, const std::vector<DrugEvidence>& evidence, const Mask& drugMirna,
                                   const Mask& known, const std::vector<std::optional<double>>& aurocs) {
  std::vector<DrugSummary> drugs;
  drugs.reserve(known.rows());
  for (Index drug = 0; drug < known.rows(); ++drug) {
    drugs.push_back({axis.names[drug], axis.notes.at("name")[drug], evidence[drug],
                     static_cast<int>(drugMirna.row(drug).count()), static_cast<int>(known.row(drug).count()),
                     aurocs[drug]});
  }
  return drugs;
}

Stage<std::vector<DrugSummary>> summariesOf(const DrugSetup& setup) {
  const StudyStages& study = setup.study;
  const auto evidence = evidenceOfDrugs(setup, chosenModel(setup));
  return local<summaries>(study.derived<drugAxis>(), evidence, study.derived<drugMirnaLinks>(),
                          study.derived<knownDrugLinks>(), aurocOfDrugs(setup));
}

Axis annotated(Axis axis, const std::vector<DrugSummary>& drugs) {
  for (const DrugSummary& drug : drugs) {
    axis.notes["evidence"].push_back(nameOf(drug.evidence));
    axis.notes["drug_auroc"].push_back(drug.auroc ? numberText(std::round(*drug.auroc * 1000) / 1000) : "");
  }
  return axis;
}

Ranking rankLinks(const Matrix& scores, const Mask& known) {
  return rankPairs(scores.cast<float>(), known * std::uint8_t{knownFlag});
}

Ranking rankAdjusted(const DrugScores& scores, const Mask& known) {
  return rankLinks(scores.adjustedPValues.array().max(std::numeric_limits<double>::min()).log10().abs(), known);
}

Stage<Matrix> scoresOf(const DrugSetup& setup) {
  return drugDiseaseScores(setup, chosenModel(setup), setup.options.folds);
}

std::string withoutEvidenceNote(const DrugSetup& setup, const std::vector<DrugEvidence>& evidence, int count) {
  constexpr int mostNamed = 5;
  Names names;
  for (std::size_t drug = 0; drug < evidence.size() && names.size() < mostNamed; ++drug) {
    if (evidence[drug] == DrugEvidence::none) names.push_back(setup.study->drugs.info[drug].name);
  }
  const bool borrows = chosenModel(setup) != DrugModel::hypergeometric;
  return "No miRNA evidence for " + joined(names) +
         (count > mostNamed ? " and " + numberText(count - mostNamed) + " more" : "") +
         (borrows
              ? ": none is in use for the drug or for a drug like it. Add its miRNAs, its SMILES or a drug similarity."
              : ": the hypergeometric test needs a drug's own miRNAs, and scores 0 without them.");
}

/// The findings of `rows` for which `matches` holds, as one link.
template <class Row, class Predicate>
PathLink linkOf(const std::vector<Row>& rows, Predicate matches) {
  std::vector<Direction> directions;
  std::set<int> pmids;
  for (const Row& row : rows) {
    if (!matches(row)) continue;
    directions.push_back(row.direction);
    if (row.pmid != 0) pmids.insert(row.pmid);
  }
  return {!directions.empty(), prevailingDirection(directions), {pmids.begin(), pmids.end()}};
}

}  // namespace

DrugReport scoreDrugs(const DrugSetup& setup) {
  const Study& study = *setup.study;
  const DrugModel model = chosenModel(setup);
  DrugReport report{setup.options, static_cast<int>(study.drugs.ids.size()), static_cast<int>(study.mirnas.size()),
                    static_cast<int>(study.diseases.size())};
  report.options.model = model;
  report.components = similarityComponents(setup);
  report.hasGoldStandard = study.drugs.gold || study.drugs.known;

  const auto [scores, evidence] = setup.job.getAll(scoresOf(setup), evidenceOfDrugs(setup, model));
  report.own = static_cast<int>(std::ranges::count(*evidence, DrugEvidence::own));
  report.borrowed = static_cast<int>(std::ranges::count(*evidence, DrugEvidence::borrowed));
  report.withoutEvidence = report.drugs - report.own - report.borrowed;
  if (report.withoutEvidence > 0 && model != DrugModel::popularity) {
    report.notes.push_back(withoutEvidenceNote(setup, *evidence, report.withoutEvidence));
  }
  if (setup.options.leaveOneOut && report.components.drugs.size() == 1) {
    report.notes.emplace_back(
        "The Gaussian kernel of drugs is not used, because it is made of the miRNAs that are left out.");
  }
  report.notes.emplace_back(
      "On our gold standard of known drug-disease pairs, miRNA evidence alone ranks a drug's diseases no better than "
      "popularity does. Read a path as a mechanism to look into, not as a sign that the drug treats the disease.");
  return report;
}

std::vector<DrugSummary> summariseDrugs(const DrugSetup& setup) { return *setup.job.get(summariesOf(setup)); }

TableStages drugTable(const DrugSetup& setup, DrugTable table) {
  const StudyStages& study = setup.study;
  const Stage<DrugScores> paths = pathScores(setup, chosenModel(setup));
  const Stage<Axis> rows = local<annotated>(study.derived<drugAxis>(), summariesOf(setup));
  if (table == DrugTable::mirnas) {
    return {rows, study.derived<mirnaAxis>(),
            local<rankLinks>(field<&DrugScores::drugSide>(paths), study.derived<drugMirnaLinks>())};
  }
  const Stage<Mask> known = study.derived<knownDrugLinks>();
  TableStages stages{rows, study.derived<diseaseAxis>(), local<rankLinks>(scoresOf(setup), known)};
  if (chosenModel(setup) == DrugModel::hypergeometric) stages.others["adjusted"] = local<rankAdjusted>(paths, known);
  return stages;
}

DrugExplanation explainDrugPair(const DrugSetup& setup, const std::string& drugName, const std::string& diseaseName,
                                int limit) {
  const StudyStages& study = setup.study;
  Job& job = setup.job;
  const int drug = findName(*job.get(study.derived<drugAxis>()), drugName);
  const int disease = findName(*job.get(study.derived<diseaseAxis>()), diseaseName);
  const auto [drugs, scores, paths, evidence, known] =
      job.getAll(summariesOf(setup), scoresOf(setup), pathScores(setup, chosenModel(setup)),
                 evidenceOf(study, setup.prediction), study.derived<knownDrugLinks>());

  DrugExplanation explanation{(*drugs)[drug], study->diseases[disease], (*scores)(drug, disease),
                              (*known)(drug, disease) != 0};
  for (const Carrier& carrier : carriersOf(*paths, drug, disease)) {
    if (std::ssize(explanation.paths) >= limit) {
      ++explanation.otherMirnas;
      explanation.otherShare += carrier.share;
      continue;
    }
    const auto ofDrug = [&](const DrugMirnaRow& row) { return row.drug == drug && row.mirna == carrier.mirna; };
    const auto ofDisease = [&](const EvidenceRow& row) { return row.mirna == carrier.mirna && row.disease == disease; };
    DrugPath& path =
        explanation.paths.emplace_back(DrugPath{study->mirnas[carrier.mirna], carrier.share,
                                                linkOf(study->drugs.links, ofDrug), linkOf(evidence->rows, ofDisease)});
    path.causal =
        std::ranges::any_of(evidence->rows, [&](const EvidenceRow& row) { return row.causal && ofDisease(row); });
    path.effect = pathEffect(path.fromDrug.direction, path.toDisease.direction);
  }
  return explanation;
}

}  // namespace mircause

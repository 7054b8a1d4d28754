#include "pipeline/prediction.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "imputation/network.hpp"

namespace mircause {
namespace {

/// The rows of the files that are not a public reference.
std::vector<EvidenceRow> ownRows(const Study& study) {
  std::vector<EvidenceRow> rows;
  for (const EvidenceSource& source : study.sources) {
    if (!source.reference) rows.insert(rows.end(), source.rows.begin(), source.rows.end());
  }
  return rows;
}

Mask pairFlags(const Evidence& evidence, const std::vector<EvidenceRow>& own, const Mask& labels) {
  Mask flags = (labels - causalLinks(evidence)) * std::uint8_t{imputedFlag};
  for (const EvidenceRow& row : evidence.rows) flags(row.mirna, row.disease) |= row.causal ? knownFlag : associatedFlag;
  for (const EvidenceRow& row : own) flags(row.mirna, row.disease) |= mineFlag;
  return flags;
}

Stage<Ranking> rankingOf(Job& job, const StudyStages& study, const Options& options) {
  const Stage<Evidence> evidence = evidenceOf(study, options);
  requireCausalPairs(*job.get(evidence));
  const Stage<Mask> links = local<causalLinks>(evidence);
  const Stage<Mask> labels = options.model == Model::dniMdcap ? imputedLabels(links, options, options.seed) : links;
  return local<rankPairs>(modelScores(job, study, evidence, options),
                          local<pairFlags>(evidence, study.derived<ownRows>(), labels));
}

NetworkReport describeNetwork(const std::string& view, const Network& network, const Mask& imputed,
                              const Smoothed& smoothed) {
  return {view, network.threshold, density(network.edges), density(imputed), smoothed.report};
}

void addNetworks(PredictionReport& report, Job& job, const StudyStages& study) {
  const Options& options = report.options;
  const DniStages dni = dniStages(study, evidenceOf(study, options), options);
  const auto noteUnfinished = [&](const std::string& name, const SolverReport& solver) {
    if (solver.converged) return;
    report.notes.push_back("Smoothing over " + name + " stopped before it converged. Raise smoothing.maxIterations.");
  };
  for (std::size_t index = 0; index < dni.views.size(); ++index) {
    const View& view = dni.views[index];
    const NetworkReport network =
        *job.get(local<describeNetwork>(view.name, networkOf(study, view, dni.links, options),
                                        imputedNetwork(study, view, dni.links, options), dni.sides[index]));
    report.networks.push_back(network);
    noteUnfinished(view.name, network.solver);
    if (network.density == 0)
      report.notes.push_back("The " + view.name +
                             " network has no edges, so it adds nothing. Try a top share as its threshold.");
  }
  if (report.diseaseSimilarity) {
    report.diseaseSolver = job.get(dni.sides.back())->report;
    noteUnfinished("diseases", *report.diseaseSolver);
  }
}

void addCounts(PredictionReport& report, const Ranking& ranking) {
  report.mirnas = static_cast<int>(ranking.flags.rows());
  report.diseases = static_cast<int>(ranking.flags.cols());
  for (const std::uint8_t flags : std::span(ranking.flags.data(), ranking.flags.size())) {
    report.known += statusOf(flags) == PairStatus::known;
    report.associated += statusOf(flags) == PairStatus::associated;
    report.imputed += (flags & imputedFlag) != 0;
  }
  report.unlinkedMirnas = static_cast<int>(std::ranges::count(ranking.rowLinks, 0));
  report.unlinkedDiseases = static_cast<int>(std::ranges::count(ranking.columnLinks, 0));
}

}  // namespace

void requireCausalPairs(const Evidence& evidence) {
  if (std::ranges::any_of(evidence.rows, &EvidenceRow::causal)) return;
  throw Error(ErrorCode::input,
              evidence.rows.empty()
                  ? "There are no miRNA-disease pairs to learn from. Add a file of associations."
                  : "None of the associations is causal. Add causal pairs, or predict any association instead "
                    "(--any-association; in the library, anyAssociation).");
}

TableStages predictionTable(Job& job, const StudyStages& study, const Options& options,
                            const std::vector<Model>& compare) {
  TableStages table{study.derived<mirnaAxis>(), study.derived<diseaseAxis>(), rankingOf(job, study, options)};
  for (const Model model : compare) {
    Options other = options;
    other.model = model;
    table.others[nameOf(model)] = rankingOf(job, study, other);
  }
  return table;
}

PredictionReport predict(Job& job, const StudyStages& study, const Options& options) {
  const std::vector<View> views = viewsOf(*study, options);
  const auto ranking = job.get(rankingOf(job, study, options));
  PredictionReport report{settle(job, study, evidenceOf(study, options), options)};
  addCounts(report, *ranking);
  report.diseaseSimilarity = options.model != Model::popularity && usesDiseaseSimilarity(*study, options);
  if (options.model == Model::dniMdcap) {
    report.views = viewsOf(*study, report.options);
    addNetworks(report, job, study);
    if (options.tune) report.tuning = tuneDni(job, study, evidenceOf(study, options), options).report;
  } else if (options.tune) {
    report.notes.emplace_back("Nothing was tuned: tuning is for DNI-MDCAP alone.");
  }
  if (options.model == Model::learned) std::ranges::copy_if(views, std::back_inserter(report.views), isSideView);
  return report;
}

}  // namespace mircause

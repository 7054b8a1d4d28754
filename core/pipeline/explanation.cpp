#include "pipeline/explanation.hpp"

#include <algorithm>

namespace mircause {
namespace {

constexpr int imputationSeeds = 5;
constexpr int mostSupport = 6;

std::vector<Contribution> dniContributions(Job& job, const DniStages& dni, Pair pair) {
  job.require(dni.sides);
  std::vector<Contribution> parts;
  for (std::size_t side = 0; side < dni.sides.size(); ++side) {
    const bool isView = side < dni.views.size();
    const std::string name = isView ? dni.views[side].name : "diseases";
    parts.push_back({name, isView ? "Smoothing over the " + name + " network" : "Smoothing over similar diseases",
                     dni.factors[side] * job.get(dni.sides[side])->scores(pair.row, pair.column)});
  }
  return parts;
}

std::vector<Contribution> contributionsOf(Job& job, const StudyStages& study, const Options& options, Pair pair,
                                          double score) {
  const Stage<Evidence> evidence = evidenceOf(study, options);
  if (options.model == Model::learned) return explainLearned(*job.get(learnedModel(study, evidence, options)), pair);
  if (options.model == Model::dniMdcap)
    return dniContributions(job, dniStages(study, evidence, settle(job, study, evidence, options)), pair);
  if (options.model == Model::popularity)
    return {{"popularity", "The known links of the miRNA times those of the disease", score, true}};
  const auto sides = job.get(mdcapSides(study, evidence, options));
  return {{"mirnas", "Propagation from similar miRNAs", sides->mirnaSide(pair.row, pair.column)},
          {"diseases", "Propagation from similar diseases", sides->diseaseSide(pair.row, pair.column)}};
}

ImputationCheck checkImputation(Job& job, const StudyStages& study, const Options& options, Pair pair) {
  const Stage<Mask> links = local<causalLinks>(evidenceOf(study, options));
  std::vector<Stage<Mask>> runs;
  runs.reserve(imputationSeeds);
  for (Seed offset = 0; offset < imputationSeeds; ++offset)
    runs.push_back(imputedLabels(links, options, options.seed + offset));
  job.require(runs);
  const auto imputed = [&](const Stage<Mask>& labels) { return (*job.get(labels))(pair.row, pair.column) != 0; };
  return {imputationSeeds, static_cast<int>(std::ranges::count_if(runs, imputed))};
}

/// Within a disease, popularity is the miRNA's number of links.
int popularityRank(const Ranking& ranking, Pair pair) {
  int rank = 1;
  for (Index mirna = 0; mirna < ranking.flags.rows(); ++mirna) {
    rank += !(ranking.flags(mirna, pair.column) & knownFlag) && ranking.rowLinks[mirna] > ranking.rowLinks[pair.row];
  }
  return rank;
}

}  // namespace

Explanation explain(Job& job, const StudyStages& study, const Options& options, const std::string& mirna,
                    const std::string& disease) {
  const PairTable table = openTable(job, predictionTable(job, study, options));
  const Ranking& ranking = *table.ranking;
  const Pair pair{findName(*table.rows, mirna), findName(*table.columns, disease)};
  Explanation why{.pair = describePair(table, packCell(pair.row, pair.column)),
                  .candidates = study->evidence.mirnas - ranking.columnLinks[pair.column],
                  .mirnaLinks = ranking.rowLinks[pair.row],
                  .diseaseLinks = ranking.columnLinks[pair.column]};
  why.contributions = contributionsOf(job, study, options, pair, why.pair.score);
  for (const Contribution& part : why.contributions) why.popularityPart += part.popularity ? part.value : 0;
  if (options.model == Model::dniMdcap || options.model == Model::mdcap) {
    why.popularityPart = std::max(0.0, std::min(why.pair.score, usualScore(ranking, pair.row, pair.column)));
  }
  if (why.pair.status != PairStatus::known) {
    why.popularityRank = popularityRank(ranking, pair);
    if (options.model == Model::dniMdcap && options.impute) why.imputation = checkImputation(job, study, options, pair);
  }
  const auto [evidence, side] = job.getAll(evidenceOf(study, options), sideData(study, options));
  why.papers = papersOf(*evidence, pair);
  why.support = supportingPairs(*study, *evidence, *side, pair, mostSupport);
  return why;
}

}  // namespace mircause

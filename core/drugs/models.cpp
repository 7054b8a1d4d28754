#include "drugs/models.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/linear_algebra.hpp"
#include "similarity/hypergeometric.hpp"
#include "similarity/overlap.hpp"

namespace mircause {
namespace {

Matrix ownLinks(const DrugNetwork& network, bool leaveOneOut) { return network.drugMirna * (leaveOneOut ? 0 : 1); }

/// Benjamini-Hochberg in place, over `tests` tests. Those beyond `values` have p = 1.
void adjustForManyTests(std::vector<double*> values, double tests) {
  std::ranges::sort(values, {}, [](const double* value) { return *value; });
  double least = 1;
  for (auto rank = std::ssize(values); rank > 0; --rank) {
    least = std::min(least, *values[rank - 1] * tests / static_cast<double>(rank));
    *values[rank - 1] = least;
  }
}

}  // namespace

DrugScores scoreMirddcr(const DrugNetwork& network, const MirddcrOptions& options, bool leaveOneOut) {
  const MatrixF drugs = normaliseForWalk(network.drugSimilarity, options.normalisation);
  const MatrixF mirnas = normaliseForWalk(network.mirnaSimilarity, options.normalisation);
  const MatrixF diseases = normaliseForWalk(network.diseaseSimilarity, options.normalisation);

  const MatrixF drugSide = biRandomWalk(drugs, network.drugMirna.cast<float>(), mirnas, options.drugWalk, leaveOneOut);
  // Walked with diseases as rows: studies have fewer diseases than miRNAs, and the cost follows the rows.
  const auto [alpha, mirnaSteps, diseaseSteps] = options.diseaseWalk;
  const MatrixF diseaseSide =
      biRandomWalk(diseases, network.mirnaDisease.cast<float>().transpose(), mirnas, {alpha, diseaseSteps, mirnaSteps})
          .transpose();
  return {multiply(drugSide, diseaseSide).cast<double>(), drugSide.cast<double>(), diseaseSide.cast<double>(), {}};
}

DrugScores scoreHypergeometric(const DrugNetwork& network, bool leaveOneOut) {
  const Mask diseaseLinks = linksOf(network.mirnaDisease);
  DrugScores result{Matrix::Zero(network.drugMirna.rows(), diseaseLinks.cols()), ownLinks(network, leaveOneOut),
                    diseaseLinks.cast<double>(), Matrix::Ones(network.drugMirna.rows(), diseaseLinks.cols())};
  const SetList drugSets = linkedColumns(linksOf(result.drugSide));
  const SetList diseaseSets = linkedColumns(diseaseLinks.transpose());
  const HypergeometricTest test(static_cast<int>(diseaseLinks.rows()));
  OverlapCounter counter(diseaseSets, diseaseLinks.rows());

  std::vector<double*> pValues;
  for (Index drug = 0; drug < result.scores.rows(); ++drug) {
    const std::vector<int>& overlaps = counter.count(drugSets[drug]);
    for (Index disease = 0; disease < result.scores.cols(); ++disease) {
      if (overlaps[disease] == 0) continue;
      const double logP = test.logUpperTail(overlaps[disease], static_cast<int>(drugSets[drug].size()),
                                            static_cast<int>(diseaseSets[disease].size()));
      result.scores(drug, disease) = std::abs(logP) / std::numbers::ln10;
      *pValues.emplace_back(&result.adjustedPValues(drug, disease)) = std::exp(logP);
    }
  }
  const auto tested = [](const SetList& sets) {
    return static_cast<double>(std::ranges::count_if(sets, [](const auto& set) { return !set.empty(); }));
  };
  adjustForManyTests(std::move(pValues), tested(drugSets) * tested(diseaseSets));
  return result;
}

DrugScores scoreDiseasePopularity(const DrugNetwork& network, bool leaveOneOut) {
  const Eigen::RowVectorXd degrees = network.mirnaDisease.colwise().sum();
  return {degrees.replicate(network.drugMirna.rows(), 1), ownLinks(network, leaveOneOut), network.mirnaDisease, {}};
}

}  // namespace mircause

#include "drugs/learned.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/error.hpp"
#include "evaluation/splits.hpp"
#include "scoring/classifier.hpp"

namespace mircause {
namespace {

/// Links and other pairs are each sampled down to about this many.
constexpr double examplesPerClass = 40'000;
constexpr ClassifierOptions classifierOptions{
    .networks = 4, .linearPenalty = 10, .networkPenalty = 20, .batchSize = 2048};

Classifier train(const DrugFeatures& features, const Mask& known, bool withOwnLinks, Seed seed) {
  const std::vector<int> studied = linkedRows(known);
  const auto links = static_cast<double>(known.count());
  const double otherPairs = static_cast<double>(std::ssize(studied) * known.cols()) - links;
  const std::array<double, 2> weightOf = {std::max(1.0, otherPairs / examplesPerClass),
                                          std::max(1.0, links / examplesPerClass)};
  Random random(seed, "drug examples");
  Examples examples;
  std::vector<float> cells;
  for (const int drug : studied) {
    const MatrixF rows = features.of(drug, withOwnLinks);
    for (Index disease = 0; disease < rows.rows(); ++disease) {
      const std::uint8_t label = known(drug, disease);
      if (random.uniform() * weightOf[label] >= 1) continue;
      cells.insert(cells.end(), &rows(disease, 0), &rows(disease, 0) + rows.cols());
      examples.labels.push_back(label);
      examples.weights.push_back(static_cast<float>(weightOf[label]));
    }
  }
  const Index count = std::ssize(examples.labels);
  examples.features = Eigen::Map<MatrixF>(cells.data(), count, std::ssize(cells) / count);
  return fitClassifier(std::move(examples), classifierOptions, seed);
}

}  // namespace

Matrix learnDrugDiseases(const DrugTraits& traits, const Mask& known, const std::vector<int>& drugs, Seed seed) {
  if (!known.any()) {
    throw Error(ErrorCode::input,
                "The learned drug model has no drug-disease link to learn from. Give known links (of at least two "
                "drugs, to hold drugs out in folds), or use the specific model.");
  }
  const DrugFeatures features(traits, known);
  std::array<std::optional<Classifier>, 2> models;
  Matrix chances(drugs.size(), known.cols());
  for (Index row = 0; row < chances.rows(); ++row) {
    const bool withOwnLinks = known.row(drugs[row]).any();
    std::optional<Classifier>& model = models[withOwnLinks];
    if (!model) model = train(features, known, withOwnLinks, seed);
    const auto logOdds = classify(*model, features.of(drugs[row], withOwnLinks));
    for (Index disease = 0; disease < chances.cols(); ++disease) {
      chances(row, disease) = 1 / (1 + std::exp(-static_cast<double>(logOdds[disease])));
    }
  }
  return chances;
}

std::vector<int> drugFold(const Mask& known, int folds, int fold, Seed seed) {
  std::array<std::vector<int>, 2> strata;
  for (int drug = 0; drug < known.rows(); ++drug) strata[known.row(drug).any()].push_back(drug);
  std::vector<int> drugs;
  for (const std::vector<int>& stratum : strata) {
    for (const int place : foldMembers(static_cast<int>(stratum.size()), folds, fold, seed)) {
      drugs.push_back(stratum[place]);
    }
  }
  std::ranges::sort(drugs);
  return drugs;
}

Matrix learnFromOtherDrugs(const DrugTraits& traits, Mask known, const std::vector<int>& drugs, Seed seed) {
  for (const int drug : drugs) known.row(drug).setZero();
  return learnDrugDiseases(traits, known, drugs, seed);
}

Matrix diseasePrevalence(const Mask& known, int folds, Seed seed) {
  Matrix counts = known.cast<double>().colwise().sum().eval().replicate(known.rows(), 1);
  for (int fold = 0; fold < folds; ++fold) {
    const std::vector<int> drugs = drugFold(known, folds, fold, seed);
    const Eigen::RowVectorXd hidden = known(drugs, Eigen::placeholders::all).cast<double>().colwise().sum();
    for (const int drug : drugs) counts.row(drug) -= hidden;
  }
  return counts;
}

}  // namespace mircause

#include "drugs/features.hpp"

#include <cmath>

#include "base/linear_algebra.hpp"

namespace mircause {
namespace {

using Eigen::ArrayXf;
using Eigen::placeholders::all;

constexpr float kernelRidge = 2;
constexpr int nearestDrugs = 10;
constexpr float tiny = 1e-30F;

/// The log of an estimated rate, which regression can make 0 or negative.
MatrixF logRate(const MatrixF& rates) { return (rates.array().max(0) + 0.01F).log(); }

/// Turns each row into a weighted mean over the other rows.
MatrixF meansOverOthers(MatrixF weights) {
  weights.diagonal().setZero();
  for (auto row : weights.rowwise()) row /= std::max(row.sum(), tiny);
  return weights;
}

/// Kernel ridge regression with an intercept, for all drugs, of `targets` (one row per studied drug). A studied drug
/// gets the prediction of a fit without it, by the closed form y - (K^-1 y) / diag(K^-1).
MatrixF regressOnOthers(const MatrixF& kernel, const std::vector<int>& studied, const MatrixF& targets) {
  const MatrixF toStudied = kernel(all, studied).array() + 1;
  MatrixF system = toStudied(studied, all);
  system.diagonal().array() += kernelRidge;
  const MatrixF inverse = invertPositive(std::move(system));
  const MatrixF weights = multiply(inverse, targets);
  MatrixF predicted = multiply(toStudied, weights);
  for (Index row = 0; row < targets.rows(); ++row) {
    predicted.row(studied[row]) = targets.row(row) - weights.row(row) / inverse(row, row);
  }
  return predicted;
}

/// Disease x disease: the cosine of their drugs, shrunk for rare diseases and cubed to keep the closest.
MatrixF diseasesSharingDrugs(const MatrixF& links) {
  MatrixF shared = gram<float>(links.transpose());
  const Eigen::VectorXf scale = (shared.diagonal().array() + 1).rsqrt();
  shared = (scale.asDiagonal() * shared * scale.asDiagonal()).array().cube();
  return meansOverOthers(std::move(shared));
}

MatrixF liftVia(const MatrixF& rates, const MatrixF& relatedDiseases) {
  const MatrixF spread = multiplyTransposed(rates, relatedDiseases);
  return logRate(spread).rowwise() - logRate(spread.colwise().mean()).row(0);
}

}  // namespace

DrugTraits drugTraits(const DrugNetwork& network, const DrugScores& specific, bool leaveOneOut) {
  const auto scaled = [](const MatrixF& values) -> MatrixF { return values / std::max(values.maxCoeff(), tiny); };
  DrugTraits traits;
  traits.similarity = scaled(network.drugSimilarity);
  traits.similarity.diagonal().setZero();
  MatrixF profiles = traits.similarity.array().square();
  profiles.diagonal().setOnes();
  for (auto profile : profiles.rowwise()) profile.normalize();
  traits.kernel = gram(profiles);
  traits.similarDiseases = meansOverOthers(scaled(network.diseaseSimilarity).array().square());
  traits.logSpecific = specific.scores.cast<float>().array().log();
  traits.drugMirnas = network.drugMirna.rowwise().sum().cast<float>().array().log1p();
  if (leaveOneOut) traits.drugMirnas.setZero();
  traits.diseaseMirnas = network.mirnaDisease.colwise().sum().transpose().cast<float>().array().log1p();
  return traits;
}

DrugFeatures::DrugFeatures(const DrugTraits& traits, const Mask& known)
    : traits_(traits), known_(known.cast<float>()), studied_(linkedRows(known)) {
  const MatrixF links = known_(studied_, all);
  const ArrayXf degrees = links.rowwise().sum();
  const MatrixF balancedLinks = links.array().colwise() / degrees.sqrt();
  together_ = gram<float>(links.transpose());

  MatrixF targets(links.rows(), 2 * links.cols() + 1);
  targets << links, balancedLinks, degrees.log1p().matrix();
  const MatrixF predicted = regressOnOthers(traits.kernel, studied_, targets);
  regressed_ = predicted.leftCols(links.cols());
  balanced_ = predicted.middleCols(links.cols(), links.cols());
  breadth_ = predicted.rightCols<1>();
  viaSimilar_ = liftVia(balanced_, traits.similarDiseases);
  viaShared_ = liftVia(balanced_, diseasesSharingDrugs(balancedLinks));
}

MatrixF DrugFeatures::of(int drug, bool withOwnLinks) const {
  const ArrayXf own = known_.row(drug);
  const ArrayXf others = together_.diagonal().array() - own;
  const auto everywhere = [&](float value) -> ArrayXf { return ArrayXf::Constant(own.size(), value); };
  const auto otherDrugs = static_cast<float>(std::ssize(studied_) - (own.any() ? 1 : 0));
  const ArrayXf logPrevalence = ((others + 0.5F) / (otherDrugs + 1)).log();

  const Eigen::RowVectorXd closeness = traits_.similarity(drug, studied_).cast<double>();
  ArrayXf votes = everywhere(0);
  float voters = 0;
  for (const int near : largest(closeness, nearestDrugs)) {
    const auto weight = static_cast<float>(closeness[near] * closeness[near]);
    votes += weight * known_.row(studied_[near]).transpose().array();
    voters += weight;
  }

  std::vector<ArrayXf> columns = {logPrevalence,
                                  logPrevalence.square(),
                                  regressed_.row(drug),
                                  logRate(regressed_.row(drug)).row(0),
                                  logRate(balanced_.row(drug)).row(0),
                                  everywhere(breadth_[drug]),
                                  breadth_[drug] * logPrevalence,
                                  viaSimilar_.row(drug),
                                  viaShared_.row(drug),
                                  (votes / std::max(voters, tiny)).sqrt(),
                                  everywhere(std::sqrt(voters / nearestDrugs)),
                                  traits_.logSpecific.row(drug),
                                  traits_.diseaseMirnas.col(0),
                                  everywhere(traits_.drugMirnas(drug, 0)),
                                  traits_.drugMirnas(drug, 0) * traits_.diseaseMirnas.col(0)};
  if (withOwnLinks) {
    // Over the drug's other diseases, the mean share of their other drugs that are linked to this disease.
    ArrayXf implied = everywhere(0);
    for (Index disease = 0; disease < own.size(); ++disease) {
      if (own[disease] == 0) continue;
      ArrayXf shares = (together_.row(disease).transpose().array() - own) / (others[disease] + 2);
      shares[disease] = 0;
      implied += shares;
    }
    const ArrayXf otherLinks = own.sum() - own;
    columns.emplace_back(((implied + logPrevalence.exp()) / (otherLinks + 1)).log());
    columns.emplace_back(otherLinks.log1p());
  }

  MatrixF features(own.size(), std::ssize(columns));
  for (Index column = 0; column < features.cols(); ++column) features.col(column) = columns[column];
  return features;
}

}  // namespace mircause

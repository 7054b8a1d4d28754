#pragma once

#include "drugs/models.hpp"

/// What the learned drug model reads about a drug-disease pair.
namespace mircause {

/// All that does not depend on known drug-disease links, and so is shared by the folds.
struct DrugTraits {
  /// Drug x drug, scaled to at most 1, with a diagonal of zeros.
  MatrixF similarity;
  /// Drug x drug: the cosine of two drugs' squared similarities to all drugs. Unlike a given similarity, it is always
  /// positive semidefinite.
  MatrixF kernel;
  /// Disease x disease: each row is a weighted mean over the other diseases.
  MatrixF similarDiseases;
  /// Drug x disease: the log of the `specific` score.
  MatrixF logSpecific;
  /// log(1 + number of miRNAs), as columns.
  MatrixF drugMirnas;
  MatrixF diseaseMirnas;
};

DrugTraits drugTraits(const DrugNetwork& network, const DrugScores& specific, bool leaveOneOut);

/// Features from the known links. A drug without any is taken as unstudied, and not as linked to nothing.
class DrugFeatures {
 public:
  /// O(k^3 + drugs k diseases + drugs diseases^2) for k drugs with links. `known` needs a link.
  DrugFeatures(const DrugTraits& traits, const Mask& known);

  /// Disease x feature, from other drugs' links, so that a drug with links looks like one without. With `withOwnLinks`,
  /// two more columns tell of the drug's links to the other diseases.
  [[nodiscard]] MatrixF of(int drug, bool withOwnLinks) const;

 private:
  const DrugTraits& traits_;
  MatrixF known_;
  std::vector<int> studied_;
  /// Disease x disease: the number of drugs linked to both.
  MatrixF together_;
  /// Drug x disease, by kernel ridge regression: of the links, and of links scaled down for drugs that have many.
  MatrixF regressed_;
  MatrixF balanced_;
  /// Each drug's regressed log number of links.
  Eigen::VectorXf breadth_;
  /// Drug x disease: how far `balanced_` is above the usual on diseases that are similar, or that share drugs.
  MatrixF viaSimilar_;
  MatrixF viaShared_;
};

}  // namespace mircause

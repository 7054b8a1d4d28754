#pragma once

#include "drugs/network.hpp"
#include "drugs/walk.hpp"

/// The drug-disease scorers that need no known drug-disease links. With `leaveOneOut`, each drug's row is what it would
/// be if that drug, and no other, had no miRNAs of its own.
namespace mircause {

struct DrugScores {
  /// Drug x disease.
  Matrix scores;
  /// Drug x miRNA and miRNA x disease. The path through miRNA m weighs drugSide(drug, m) diseaseSide(m, disease).
  Matrix drugSide;
  Matrix diseaseSide;
  /// Drug x disease, from the hypergeometric test; else 0 x 0.
  Matrix adjustedPValues;
};

struct MirddcrOptions {
  /// Left is drugs and right is miRNAs.
  BiWalkOptions drugWalk;
  /// Left is miRNAs and right is diseases.
  BiWalkOptions diseaseWalk;
  WalkNormalisation normalisation = WalkNormalisation::symmetric;
};

/// miRDDCR: the product of two bi-random walks, so a score is the sum of its paths.
DrugScores scoreMirddcr(const DrugNetwork& network, const MirddcrOptions& options, bool leaveOneOut);

/// Chen 2015: -log10 of the chance that a drug and a disease share so many of the study's miRNAs. Benjamini-Hochberg
/// runs over the pairs whose drug and disease both have miRNAs.
DrugScores scoreHypergeometric(const DrugNetwork& network, bool leaveOneOut);

/// The baseline: every drug gets each disease's number of miRNAs. Its paths are the drug's own links.
DrugScores scoreDiseasePopularity(const DrugNetwork& network, bool leaveOneOut);

}  // namespace mircause

#pragma once

#include "pipeline/views.hpp"

/// DNI-MDCAP as stages: impute the labels and the networks, smooth once per network, and combine (Eq. 10).
namespace mircause {

struct DniStages {
  std::vector<View> views;
  /// The training pairs, and those with the imputed ones.
  Stage<Mask> links;
  Stage<Mask> labels;
  /// One per view and, last, the diseases. All are miRNA x disease.
  std::vector<Stage<Smoothed>> sides;
  /// What each side is multiplied by: half its view's weight, and a half for the diseases.
  std::vector<double> factors;
  Stage<MatrixF> scores;
};

DniStages dniStages(const StudyStages& study, const Stage<Evidence>& training, const Options& options);

/// The labels that a run with `seed` smooths.
Stage<Mask> imputedLabels(const Stage<Mask>& links, const Options& options, Seed seed);

}  // namespace mircause

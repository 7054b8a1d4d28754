#pragma once

#include "base/matrix.hpp"
#include "base/random.hpp"

/// How popularity and leakage flatter an AUROC, on a generated study of 60 miRNAs and 60 diseases.
namespace mircause {

struct LessonTrial {
  /// From 0 to 1: how strictly a disease's miRNAs come from one family. At 0 there is nothing to discover.
  double biology = 0;
  /// From 0 to 1: how unevenly miRNAs and diseases are studied.
  double attention = 0;
  /// From 0 to 1: the share of the test pairs that the leaky run is also trained on.
  double leak = 0;
  Seed seed = 1;
};

struct LessonCurve {
  double auroc = 0;
  /// At LessonVerdict::falsePositiveRates.
  std::vector<double> roc;
};

struct LessonVerdict {
  /// miRNA x disease, family by family and the most studied first. `leaked` is a part of `test`.
  Mask training;
  Mask test;
  Mask leaked;
  std::vector<double> falsePositiveRates;
  /// The model, from the training pairs alone.
  LessonCurve honest;
  /// The same model, from the training pairs and the leaked ones.
  LessonCurve leaky;
  LessonCurve popularity;
};

/// The model is MDCAP, which needs nothing but the links. A fifth of them is held out.
LessonVerdict lessonTrial(const LessonTrial& request);

}  // namespace mircause

#pragma once

#include "drugs/paths.hpp"
#include "lesson/world.hpp"

/// From networks to scores: of miRNAs for diseases, and of diseases for drugs.
namespace mircause {

struct LessonLabels {
  /// miRNA x disease, zeros and ones.
  Mask causal = lessonWorld().causal;
};

struct LessonFrame {
  /// 1 / u of Eq. 8.
  double strength = 0;
  /// miRNA x disease.
  MatrixF scores;
  /// For each miRNA, the first one whose row has become the same as its own through the network.
  std::vector<int> groups;
};

struct LessonSmoothing {
  /// From almost no smoothing to complete, in equal ratios of strength.
  std::vector<LessonFrame> frames;
  /// The frame with the product's default strength.
  int usual = 0;
};

/// Smooths the labels over the network at the world's threshold.
LessonSmoothing lessonSmoothing(const LessonLabels& request);

struct LessonDrugWalk {
  int drug = 0;
  /// The disease to explain.
  int disease = 0;
  /// On each side of both walks.
  int steps = BiWalkOptions{}.leftSteps;
  double alpha = BiWalkOptions{}.alpha;
  /// Walk over every pair of miRNAs, as miRDDCR does, and not only over the edges of the network.
  bool allPairs = false;
};

struct LessonDrugScores {
  /// Drug x disease, each row as shares of its sum. A drug that reaches nothing has zeros.
  Matrix shares;
  /// Drug x miRNA and miRNA x disease, as the walks leave them.
  Matrix drugSide;
  Matrix diseaseSide;
  std::vector<Carrier> carriers;
};

LessonDrugScores lessonDrugs(const LessonDrugWalk& request);

}  // namespace mircause

#include "lesson/scores.hpp"

#include <cmath>

#include "base/error.hpp"
#include "lesson/likeness.hpp"
#include "lesson/networks.hpp"
#include "scoring/l1_graph.hpp"
#include "similarity/wang.hpp"

namespace mircause {
namespace {

constexpr int framesPerDoubling = 8;
constexpr int weakerFrames = 5 * framesPerDoubling;
constexpr int strongerFrames = 3 * framesPerDoubling;
constexpr int mostDrugSteps = 10;

/// Rows this close count as one. The solver proves each score ten times closer than this.
constexpr float sameRow = 1e-3F;

std::vector<int> groupsOf(const MatrixF& scores, const Mask& edges) {
  std::vector<int> groups(scores.rows());
  for (int row = 0; row < scores.rows(); ++row) {
    groups[row] = row;
    for (int other = 0; other < row; ++other) {
      if (edges(row, other) == 0 || (scores.row(row) - scores.row(other)).norm() > sameRow) continue;
      const auto [kept, merged] = std::minmax({groups[row], groups[other]});
      std::replace(groups.begin(), groups.begin() + row + 1, merged, kept);
    }
  }
  return groups;
}

}  // namespace

LessonSmoothing lessonSmoothing(const LessonLabels& request) {
  const Mask& known = lessonWorld().causal;
  if (request.causal.rows() != known.rows() || request.causal.cols() != known.cols() || request.causal.maxCoeff() > 1) {
    throw Error(ErrorCode::option, "In the lesson, \"causal\" must be " + std::to_string(known.rows()) + " rows of " +
                                       std::to_string(known.cols()) + " zeros and ones.");
  }
  const Mask edges = lessonNetwork({}).edges;
  LessonSmoothing result{.usual = weakerFrames};
  for (int frame = -weakerFrames; frame <= strongerFrames; ++frame) {
    const double strength = std::exp2(1.0 * frame / framesPerDoubling) / SmoothingOptions{}.fidelity;
    const MatrixF scores = smooth(edges.cast<double>(), request.causal, {.fidelity = 1 / strength}).scores;
    result.frames.push_back({strength, scores, groupsOf(scores, edges)});
  }
  return result;
}

LessonDrugScores lessonDrugs(const LessonDrugWalk& request) {
  const LessonWorld& world = lessonWorld();
  requireAmong("drug", request.drug, world.drugs);
  requireAmong("disease", request.disease, world.diseases);
  requireWithin("steps", request.steps, 0, mostDrugSteps);
  requireWithin("alpha", request.alpha, 0, 1);

  const LessonNetwork mirnas = lessonNetwork({request.allPairs ? 0 : world.threshold});
  DrugNetwork network{.drugSimilarity = world.drugSimilarity.cast<float>(),
                      .mirnaSimilarity = mirnas.similarity.cwiseProduct(mirnas.edges.cast<double>()).cast<float>(),
                      .diseaseSimilarity = wangSimilarity(world.tree, LessonDiseases{}.decay).cast<float>(),
                      .drugMirna = world.drugMirna.cast<double>(),
                      .mirnaDisease = world.causal.cast<double>()};
  network.mirnaSimilarity.diagonal().setOnes();
  const BiWalkOptions walk{request.alpha, request.steps, request.steps};
  const DrugScores scores = scoreMirddcr(network, {walk, walk}, false);

  LessonDrugScores result{scores.scores, scores.drugSide, scores.diseaseSide,
                          carriersOf(scores, request.drug, request.disease)};
  for (const int drug : linkedRows(result.shares)) result.shares.row(drug) /= result.shares.row(drug).sum();
  return result;
}

}  // namespace mircause

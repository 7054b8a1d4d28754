#include "lesson/scores.hpp"

#include <cmath>

#include "refusal.hpp"

using namespace mircause;

namespace {

enum Drug { fablomycin, phantomycin, mythostatin };

/// The largest difference between the shares of the two drugs that have nothing in common.
double contrast(const LessonDrugWalk& walk) {
  const Matrix shares = lessonDrugs(walk).shares;
  return (shares.row(fablomycin) - shares.row(mythostatin)).cwiseAbs().maxCoeff();
}

}  // namespace

TEST_CASE("smoothing merges families first, then all that the network connects") {
  const MatrixF labels = lessonWorld().causal.cast<float>();
  const auto [frames, usual] = lessonSmoothing({});
  CHECK((frames.front().scores - labels).cwiseAbs().maxCoeff() < 0.05);
  CHECK(frames[usual].strength == 1);
  CHECK(frames[usual].groups == std::vector{0, 0, 0, 3, 4, 4, 4, 4, 8, 8, 8, 11});
  CHECK(frames.back().groups == std::vector{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11});
  CHECK((frames.back().scores.row(0) - labels.topRows(11).colwise().mean()).norm() < 1e-3);
  CHECK(frames.back().scores.row(11) == labels.row(11));
}

TEST_CASE("equal rows are one group only where edges join them") {
  const LessonFrame frame = lessonSmoothing({Mask::Zero(12, 5)}).frames.front();
  CHECK(frame.scores.isZero());
  CHECK(frame.groups == std::vector{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 11});
}

TEST_CASE("before any step, a drug's scores count its shared miRNAs") {
  const LessonDrugScores start = lessonDrugs({.steps = 0});
  CHECK(start.shares.row(fablomycin).isApprox(Matrix{{2, 1, 0, 0, 0}} / 3));
  CHECK(start.shares.row(phantomycin).isZero());
  REQUIRE(start.carriers.size() == 2);
  CHECK(start.carriers[0].mirna == 1);
  CHECK(start.carriers[0].share == 0.5);
  CHECK(lessonDrugs({.drug = phantomycin, .steps = 0}).carriers.empty());
}

TEST_CASE("a drug without miRNAs borrows those of a similar drug") {
  const Matrix shares = lessonDrugs({.steps = 1}).shares;
  CHECK((shares.row(phantomycin) - shares.row(fablomycin)).cwiseAbs().maxCoeff() < 0.06);
  CHECK(std::abs(shares.row(phantomycin).sum() - 1) < 1e-12);
}

TEST_CASE("longer walks over denser networks make all drugs alike") {
  CHECK(contrast({.steps = 1}) > contrast({.steps = 4}));
  CHECK(contrast({.steps = 4}) > 2 * contrast({.steps = 4, .allPairs = true}));
  CHECK(contrast({.steps = 10, .alpha = 1, .allPairs = true}) < 0.001);
}

TEST_CASE("labels and drug walks outside the lesson are refused") {
  CHECK_REFUSED("12 rows of 5", lessonSmoothing({Mask()}));
  CHECK_REFUSED("12 rows of 5", lessonSmoothing({Mask::Zero(500, 5)}));
  CHECK_REFUSED("zeros and ones", lessonSmoothing({Mask::Constant(12, 5, 2)}));
  CHECK_REFUSED("\"drug\"", lessonDrugs({.drug = 3}));
  CHECK_REFUSED("\"disease\"", lessonDrugs({.disease = -1}));
  CHECK_REFUSED("\"steps\"", lessonDrugs({.steps = 11}));
  CHECK_REFUSED("\"alpha\"", lessonDrugs({.alpha = 2}));
}

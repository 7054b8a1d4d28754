#include "lesson/trial.hpp"

#include <cmath>

#include "evaluation/assessment.hpp"
#include "lesson/world.hpp"
#include "scoring/mdcap.hpp"
#include "scoring/popularity.hpp"

namespace mircause {
namespace {

constexpr int mirnas = 60;
constexpr int diseases = 60;
constexpr int families = 5;
constexpr double linkShare = 0.1;
constexpr int folds = 5;
/// At full attention, the kth name of a family is studied in proportion to 1 / k to this power.
constexpr double steepestFame = 1.5;
/// At full biology, a link within a family is this many times as likely as one between families.
constexpr double strongestKinship = 100;

/// Links are drawn independently, each by the fame of its two names and by whether they are of one family.
Evidence inventStudy(const LessonTrial& trial) {
  const auto fame = [&](int name, int count) {
    return std::pow(1 + name % (count / families), -steepestFame * trial.attention);
  };
  Matrix odds(mirnas, diseases);
  for (int mirna = 0; mirna < mirnas; ++mirna) {
    for (int disease = 0; disease < diseases; ++disease) {
      const bool related = mirna * families / mirnas == disease * families / diseases;
      odds(mirna, disease) =
          fame(mirna, mirnas) * fame(disease, diseases) * (related ? std::pow(strongestKinship, trial.biology) : 1);
    }
  }
  odds *= linkShare / odds.mean();

  Random random(trial.seed, "study");
  Evidence evidence{mirnas, diseases};
  for (int mirna = 0; mirna < mirnas; ++mirna) {
    for (int disease = 0; disease < diseases; ++disease) {
      if (random.uniform() < odds(mirna, disease)) evidence.rows.push_back({mirna, disease, true});
    }
  }
  return evidence;
}

MatrixF modelScores(const Mask& links) {
  const MdcapScores sides = mdcapScores(links, {});
  return sides.mirnaSide + sides.diseaseSide;
}

}  // namespace

LessonVerdict lessonTrial(const LessonTrial& request) {
  requireWithin("biology", request.biology, 0, 1);
  requireWithin("attention", request.attention, 0, 1);
  requireWithin("leak", request.leak, 0, 1);

  const Evidence evidence = inventStudy(request);
  const Split split = holdOutPairFold(evidence, folds, 0, request.seed);
  LessonVerdict verdict{.training = causalLinks(split.training), .falsePositiveRates = curveGrid()};
  verdict.test = causalLinks(evidence) - verdict.training;
  verdict.leaked = Mask::Zero(mirnas, diseases);
  Random random(request.seed, "leak");
  for (const auto [mirna, disease] : split.heldOut) verdict.leaked(mirna, disease) = random.uniform() < request.leak;

  const Mask roles = pairRoles(evidence, split, 0, request.seed);
  const auto measure = [&](const MatrixF& scores) {
    const FoldAssessment fold = assessFold(scores, roles, {.replicates = 0});
    return LessonCurve{fold.measures.auroc.value(), fold.roc};
  };
  verdict.honest = measure(modelScores(verdict.training));
  verdict.leaky = measure(modelScores(verdict.training + verdict.leaked));
  verdict.popularity = measure(popularityScores(verdict.training));
  return verdict;
}

}  // namespace mircause

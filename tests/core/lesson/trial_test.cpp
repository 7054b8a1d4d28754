#include "lesson/trial.hpp"

#include <cmath>

#include "refusal.hpp"

using namespace mircause;

namespace {

struct Aurocs {
  double honest = 0, leaky = 0, popularity = 0;
};

/// Over six studies, which leaves a standard error near 0.015.
Aurocs meanAurocs(LessonTrial trial) {
  constexpr int studies = 6;
  Aurocs mean;
  for (trial.seed = 1; trial.seed <= studies; ++trial.seed) {
    const LessonVerdict verdict = lessonTrial(trial);
    mean.honest += verdict.honest.auroc / studies;
    mean.leaky += verdict.leaky.auroc / studies;
    mean.popularity += verdict.popularity.auroc / studies;
  }
  return mean;
}

}  // namespace

TEST_CASE("on random links only a leak beats chance") {
  const Aurocs mean = meanAurocs({.leak = 0.5});
  CHECK(std::abs(mean.honest - 0.5) < 0.05);
  CHECK(std::abs(mean.popularity - 0.5) < 0.05);
  CHECK(mean.leaky > 0.7);
}

TEST_CASE("uneven attention gives a high AUROC with no biology, and popularity matches it") {
  const Aurocs mean = meanAurocs({.attention = 1});
  CHECK(mean.honest > 0.75);
  CHECK(mean.popularity >= mean.honest);
  CHECK(mean.leaky == mean.honest);
}

TEST_CASE("only biology lifts the model above popularity") {
  const Aurocs mean = meanAurocs({.biology = 1});
  CHECK(mean.honest > mean.popularity + 0.25);
}

TEST_CASE("a leak changes neither the split nor the honest run") {
  const LessonVerdict clean = lessonTrial({0.5, 0.5, 0}), leaky = lessonTrial({0.5, 0.5, 1});
  CHECK_FALSE(clean.training.cwiseProduct(clean.test).any());
  CHECK_FALSE(clean.leaked.any());
  CHECK(leaky.leaked == clean.test);
  CHECK(leaky.honest.roc == clean.honest.roc);
  CHECK(leaky.honest.roc.size() == leaky.falsePositiveRates.size());
}

TEST_CASE("trials outside the lesson are refused") {
  CHECK_REFUSED("\"biology\"", lessonTrial({.biology = -1}));
  CHECK_REFUSED("\"attention\"", lessonTrial({.attention = 2}));
  CHECK_REFUSED("\"leak\"", lessonTrial({.leak = NAN}));
}

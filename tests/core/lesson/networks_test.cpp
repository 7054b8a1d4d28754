#include "lesson/networks.hpp"

#include <cmath>

#include "refusal.hpp"

using namespace mircause;

namespace {

enum Mirna { a1, a2, a3, a4, b1, b2, b3, b4, c1, c2, c3, c4 };

int edgesAt(double threshold) { return lessonNetwork({threshold}).edges.cast<int>().sum() / 2; }

}  // namespace

TEST_CASE("the world's threshold joins the families by one edge each, and leaves C4 alone") {
  const LessonNetwork network = lessonNetwork({});
  std::vector<Pair> bridges;
  for (int a = a1; a <= c4; ++a) {
    for (int b = a; b <= c4; ++b) {
      if (network.edges(a, b) != 0 && a / 4 != b / 4) bridges.push_back({a, b});
    }
  }
  CHECK(bridges == std::vector<Pair>{{a4, b1}, {b4, c1}});
  CHECK_FALSE(network.edges.row(c4).any());
  CHECK(network.density == 15.0 / 66);
  CHECK(edgesAt(0) == 66);
  CHECK(edgesAt(1) == 0);
}

TEST_CASE("a step back weighs 1 / p, a near one 1, and one away 1 / q") {
  const LessonChoices step = lessonWalk({{a2, a4}, 0.25, 4});
  REQUIRE(step.choices.size() == 3);
  const LessonChoice expected[]{
      {a2, LessonMove::back, 4 / 5.25}, {a3, LessonMove::near, 1 / 5.25}, {b1, LessonMove::away, 0.25 / 5.25}};
  for (int place = 0; place < 3; ++place) {
    CHECK(step.choices[place].node == expected[place].node);
    CHECK(step.choices[place].move == expected[place].move);
    CHECK(std::abs(step.choices[place].chance - expected[place].chance) < 1e-12);
  }
  CHECK(step.reach + 1 < lessonWalk({{a2, a4}, 4, 0.25}).reach);
}

TEST_CASE("steps are drawn by their chances") {
  int back = 0;
  for (Seed seed = 0; seed < 100; ++seed) back += lessonWalk({{a2, a4}, 0.25, 4, seed}).drawn == a2 ? 1 : 0;
  // 76 expected, with a standard deviation of 4.3.
  CHECK(std::abs(back - 76) < 13);
}

TEST_CASE("a walk starts evenly, and goes nowhere from an isolated node") {
  const LessonChoices start = lessonWalk({{a1}});
  REQUIRE(start.choices.size() == 2);
  CHECK(start.choices[0].move == LessonMove::first);
  CHECK(start.choices[0].chance == 0.5);
  CHECK(lessonWalk({{c4}}).choices.empty());
  CHECK_FALSE(lessonWalk({{c4}}).drawn);
}

TEST_CASE("imputation completes the families, and is noise with too few walks") {
  const LessonImputed usual = lessonImputation({});
  CHECK(usual.votes(a1, a4) > usual.runs / 2);
  CHECK(usual.votes(b1, b4) > usual.runs / 2);
  CHECK((usual.votes.array() > 0).count() <= 2 * 4);
  const LessonImputed hasty = lessonImputation({.walksPerNode = 1});
  CHECK((hasty.votes.array() > 0).count() > 2 * 25);
  CHECK_FALSE(hasty.votes.row(c4).any());
}

TEST_CASE("the distances that the lesson shows explain the added edges") {
  const Mask edges = lessonNetwork({}).edges;
  const LessonImputed imputed = lessonImputation({.walksPerNode = 3, .seed = 7});
  for (int node = a1; node < c4; ++node) {
    for (int other = a1; other < c4; ++other) {
      // The node itself is the nearest, at 0.
      const auto rank = (imputed.distances.row(node).array() < imputed.distances(node, other)).count();
      const bool chosen = rank >= 1 && rank <= edges.row(node).cast<int>().sum();
      CHECK((imputed.added(node, other) == 1) == (chosen && edges(node, other) == 0));
    }
  }
}

TEST_CASE("walks and thresholds outside the lesson are refused") {
  CHECK_REFUSED("\"threshold\"", lessonNetwork({1.5}));
  CHECK_REFUSED("\"path.length\"", lessonWalk({}));
  CHECK_REFUSED("\"path.length\"", lessonWalk({std::vector<int>(101)}));
  CHECK_REFUSED("\"path\"", lessonWalk({{a1, 12}}));
  CHECK_REFUSED("from A1 to C1", lessonWalk({{a1, c1}}));
  CHECK_REFUSED("\"p\"", lessonWalk({{a1}, 0}));
  CHECK_REFUSED("\"q\"", lessonWalk({{a1}, 1, NAN}));
  CHECK_REFUSED("\"walksPerNode\"", lessonImputation({101}));
}

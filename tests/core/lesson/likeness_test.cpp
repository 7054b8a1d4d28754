#include "lesson/likeness.hpp"

#include <cmath>

#include "base/random.hpp"
#include "refusal.hpp"

using namespace mircause;

namespace {

std::string randomBases(Random& random) {
  std::string bases(random.below(13), ' ');
  for (char& base : bases) base = "ACGU"[random.below(4)];
  return bases;
}

std::string withoutGaps(std::string row) {
  std::erase(row, '-');
  return row;
}

}  // namespace

TEST_CASE("a lost base is one edit, however many letters it shifts") {
  const LessonAlignment alignment = lessonSequences({"ACGUACGUAC", "cgtacgtac"});
  CHECK(alignment.first == "ACGUACGUAC");
  CHECK(alignment.second == "-CGUACGUAC");
  CHECK(alignment.distance == 1);
  CHECK(alignment.similarity == 18.0 / 19);
  CHECK(alignment.byChance > 0.6);
  CHECK(alignment.byChance < 0.75);
}

TEST_CASE("an alignment spells both sequences, and differs in as many columns as the distance") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const LessonSequences given{randomBases(random), randomBases(random)};
    const LessonAlignment alignment = lessonSequences(given);
    REQUIRE(alignment.first.size() == alignment.second.size());
    CHECK(withoutGaps(alignment.first) == given.first);
    CHECK(withoutGaps(alignment.second) == given.second);
    int edits = 0;
    for (std::size_t column = 0; column < alignment.first.size(); ++column) {
      edits += alignment.first[column] == alignment.second[column] ? 0 : 1;
    }
    CHECK(edits == alignment.distance);
  }
}

TEST_CASE("empty sequences have a similarity") {
  CHECK(lessonSequences({"", ""}).similarity == 1);
  CHECK(lessonSequences({"ACG", ""}).similarity == 0);
}

TEST_CASE("a disease and its subtype share all but the subtype") {
  const LessonAncestry ancestry = lessonDiseases({0, 1});
  CHECK(ancestry.terms[0].first == 1);
  CHECK(ancestry.terms[0].second == 0.5);
  CHECK_FALSE(ancestry.terms[1].first);
  CHECK(ancestry.shared == 1.75 + 0.875);
  CHECK(ancestry.total == 1.75 + 1.875);
}

TEST_CASE("the fraction that the lesson shows is the product's disease similarity") {
  for (const double decay : {0.0, 0.3, 1.0}) {
    for (int pair = 0; pair < 25; ++pair) {
      const LessonAncestry ancestry = lessonDiseases({pair / 5, pair % 5, decay});
      CHECK(std::abs(ancestry.shared / ancestry.total - ancestry.similarity) < 1e-12);
    }
  }
}

TEST_CASE("sequences and diseases outside the lesson are refused") {
  CHECK_REFUSED("Letter 3 of the second sequence", lessonSequences({"ACGU", "AC\xc3\xa9"}));
  CHECK_REFUSED("41 bases", lessonSequences({std::string(41, 'A'), "A"}));
  CHECK_REFUSED("\"first\" must be from 0 to 4, not 5", lessonDiseases({5, 0}));
  CHECK_REFUSED("\"second\"", lessonDiseases({0, -1}));
  CHECK_REFUSED("\"decay\"", lessonDiseases({0, 0, NAN}));
}

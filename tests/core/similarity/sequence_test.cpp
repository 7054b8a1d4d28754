#include "similarity/sequence.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "checks.hpp"
#include "similarity/edit_distance.hpp"

using namespace mircause;
using namespace mircause::testing;

namespace {

std::string randomText(Random& random, std::size_t length, std::string_view alphabet) {
  std::string text(length, ' ');
  for (char& letter : text) letter = alphabet[random.below(alphabet.size())];
  return text;
}

bool matchesTextbook(const Names& texts) {
  const auto distances = editDistances({texts.begin(), texts.end()});
  return distances.rows() == std::ssize(texts) &&
         cellsAre(distances.cast<double>(), [&](int a, int b) { return editDistance(texts[a], texts[b]); });
}

}  // namespace

TEST_CASE("the plain edit distance gives the textbook's examples") {
  CHECK(editDistance("kitten", "sitting") == 3);
  CHECK(editDistance("intention", "execution") == 5);
  CHECK(editDistance("ACGU", "CGUA") == 2);
  CHECK(editDistance("", "ACG") == 3);
  CHECK(editDistance("ACG", "") == 3);
  CHECK(editDistance("", "") == 0);
}

TEST_CASE("batched distances equal the plain ones") {
  Random random(1);
  Names texts;
  SECTION("around the sizes of a batch") {
    for (const int count : {0, 1, 127, 128, 129, 258}) {
      while (std::ssize(texts) < count) texts.push_back(randomText(random, random.below(11), "ACGU"));
      CHECK(matchesTextbook(texts));
    }
  }
  SECTION("around the lengths of machine words, with near copies") {
    for (const int length : {0, 1, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257}) {
      texts.push_back(randomText(random, length, "ACGU"));
      texts.push_back(texts.back().substr(length / 8) + "AU");
    }
    CHECK(matchesTextbook(texts));
  }
  SECTION("for any bytes") {
    for (int text = 0; text < 30; ++text) texts.push_back(randomText(random, text, std::string_view("\0N\x80\xff", 4)));
    texts.emplace_back("only here");
    CHECK(matchesTextbook(texts));
  }
}

TEST_CASE("a sequence past the limit is refused") {
  const std::string tooLong(limits.sequenceLength + 1, 'A');
  CHECK_THROWS_AS(editDistances({tooLong}), Error);
}

TEST_CASE("a similarity that is a round number on paper is that number") {
  for (int length = 10; length < 3000; length += 10) CHECK(editSimilarity(length / 10, 2 * length) == 0.95);
}

TEST_CASE("each part takes the best-matching pair of forms") {
  const std::vector<Sequences> mirnas{
      {{"AAAA", "CCCCCC"}, {"UACGUACGAA"}}, {{"CCCG"}, {"GACGUACGUU", "UUUUUUUUUU"}}, {{}, {"A"}}, {{"AAAA"}, {}}};
  const Matrix precursor = sequenceSimilarity(mirnas, SequencePart::precursor);
  CHECK(precursor(0, 1) == 0.7);
  CHECK(precursor(1, 0) == 0.7);
  CHECK(precursor(0, 3) == 1);
  CHECK(precursor(1, 3) == 0.5);
  CHECK(precursor.row(2).array().isNaN().all());
  CHECK(precursor.col(2).array().isNaN().all());

  const Matrix mature = sequenceSimilarity(mirnas, SequencePart::mature);
  CHECK(mature(0, 1) == 0.85);
  CHECK(mature(2, 2) == 1);

  const Matrix seed = sequenceSimilarity(mirnas, SequencePart::seed);
  CHECK(seed(0, 1) == 1);
  CHECK(std::isnan(seed(2, 2)));

  const Matrix combined = combineSequenceParts(precursor, mature, seed, {});
  CHECK(near(combined(0, 1), 0.8 * 0.7 + 0.15 * 0.85 + 0.05));
  CHECK(near(combined(1, 3), 0.5));
  CHECK(near(combined(0, 2), mature(0, 2)));
  CHECK(std::isnan(combined(2, 3)));
  CHECK(std::isnan(combineSequenceParts(precursor, mature, seed, {0, 1, 0})(0, 3)));
}

TEST_CASE("miRNAs without any sequence have no data") {
  CHECK(sequenceSimilarity({}, SequencePart::seed).size() == 0);
  CHECK(sequenceSimilarity({{}, {}}, SequencePart::precursor).array().isNaN().count() == 4);
}

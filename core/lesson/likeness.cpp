#include "lesson/likeness.hpp"

#include <cctype>

#include "base/error.hpp"
#include "base/random.hpp"
#include "similarity/edit_distance.hpp"
#include "similarity/wang.hpp"

namespace mircause {
namespace {

constexpr std::size_t longestSequence = 40;
constexpr int shuffles = 200;

std::string basesOf(const std::string& which, std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    if (letter == 'T') letter = 'U';
  }
  if (const std::size_t place = text.find_first_not_of("ACGU"); place != std::string::npos) {
    throw Error(ErrorCode::input, "Letter " + std::to_string(place + 1) + " of the " + which +
                                      " sequence is not a base: use A, C, G and U.");
  }
  if (text.size() > longestSequence) {
    throw Error(ErrorCode::limit, "The " + which + " sequence has " + std::to_string(text.size()) +
                                      " bases, and the lesson takes up to " + std::to_string(longestSequence) + ".");
  }
  return text;
}

/// Takes letters off the front, each time by a move that leaves the rest as cheap as it can be.
void lineUp(std::string_view first, std::string_view second, LessonAlignment& alignment) {
  while (!first.empty() || !second.empty()) {
    const int distance = editDistance(first, second);
    const bool both = !first.empty() && !second.empty() &&
                      editDistance(first.substr(1), second.substr(1)) + (first[0] == second[0] ? 0 : 1) == distance;
    const bool firstAlone = !both && !first.empty() && editDistance(first.substr(1), second) < distance;
    const auto take = [](std::string_view& rest, bool taken) {
      if (!taken) return '-';
      const char letter = rest[0];
      rest.remove_prefix(1);
      return letter;
    };
    alignment.first += take(first, both || firstAlone);
    alignment.second += take(second, !firstAlone);
  }
}

double similarityByChance(const std::string& first, const std::string& second) {
  Random random(1, "shuffles");
  std::vector<char> letters(second.begin(), second.end());
  double sum = 0;
  for (int round = 0; round < shuffles; ++round) {
    random.shuffle(letters);
    sum += editSimilarity(editDistance(first, {letters.data(), letters.size()}),
                          static_cast<int>(first.size() + second.size()));
  }
  return sum / shuffles;
}

}  // namespace

LessonAlignment lessonSequences(const LessonSequences& request) {
  const std::string first = basesOf("first", request.first);
  const std::string second = basesOf("second", request.second);
  LessonAlignment alignment{.distance = editDistance(first, second),
                            .firstLength = static_cast<int>(first.size()),
                            .secondLength = static_cast<int>(second.size()),
                            .byChance = similarityByChance(first, second)};
  alignment.similarity = editSimilarity(alignment.distance, alignment.firstLength + alignment.secondLength);
  lineUp(first, second, alignment);
  return alignment;
}

LessonAncestry lessonDiseases(const LessonDiseases& request) {
  const LessonWorld& world = lessonWorld();
  requireAmong("first", request.first, world.diseases);
  requireAmong("second", request.second, world.diseases);
  requireWithin("decay", request.decay, 0, 1);

  LessonAncestry ancestry{.terms = std::vector<LessonTerm>(world.tree.terms.size()),
                          .similarity = wangSimilarity(world.tree, request.decay)(request.first, request.second)};
  const auto climb = [&](int disease, std::optional<double> LessonTerm::* side) {
    for (const auto& ancestor : ancestorContributions(world.tree, world.tree.termOfDisease[disease], request.decay)) {
      ancestry.terms[ancestor.term].*side = ancestor.contribution;
      ancestry.total += ancestor.contribution;
    }
  };
  climb(request.first, &LessonTerm::first);
  climb(request.second, &LessonTerm::second);
  for (const auto& [first, second] : ancestry.terms) {
    if (first && second) ancestry.shared += *first + *second;
  }
  return ancestry;
}

}  // namespace mircause

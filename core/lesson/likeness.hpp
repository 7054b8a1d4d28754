#pragma once

#include "lesson/world.hpp"

/// How alike two miRNAs are, and two diseases.
namespace mircause {

/// Up to 40 bases each, in either case. T counts as U.
struct LessonSequences {
  std::string first;
  std::string second;
};

struct LessonAlignment {
  /// One cheapest way to line the sequences up, with "-" for a gap. The columns that differ are the edits.
  std::string first;
  std::string second;
  int distance = 0;
  int firstLength = 0;
  int secondLength = 0;
  double similarity = 0;
  /// The mean similarity once the second sequence is shuffled: what unrelated sequences score.
  double byChance = 0;
};

LessonAlignment lessonSequences(const LessonSequences& request);

struct LessonDiseases {
  int first = 0;
  int second = 0;
  double decay = 0.5;
};

/// What a term of the tree contributes to each disease. Absent where it is no ancestor.
struct LessonTerm {
  std::optional<double> first;
  std::optional<double> second;
};

struct LessonAncestry {
  std::vector<LessonTerm> terms;
  /// The contributions of the terms that both diseases have, and those of all.
  double shared = 0;
  double total = 0;
  double similarity = 0;
};

LessonAncestry lessonDiseases(const LessonDiseases& request);

}  // namespace mircause

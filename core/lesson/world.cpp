#include "lesson/world.hpp"

#include "base/error.hpp"
#include "base/words.hpp"
#include "similarity/sequence.hpp"

namespace mircause {

const LessonWorld& lessonWorld() {
  // clang-format off
  static const LessonWorld world{
      .mirnas = {"A1", "A2", "A3", "A4", "B1", "B2", "B3", "B4", "C1", "C2", "C3", "C4"},
      .sequences = {"UAUAUAAUACGUCUAGAUCAGG", "UGUAUAAUACGUCUAGAACAG", "UUGACUAAUACGUCUGAACAAG", "AGGACAAUGCGUCUGAAGAAUG",
                    "GCACACUGCUCUGAUCGAAUUA", "CACACUGUAUGAUCUGCCAAUUA", "CUAACGCUCUGCACUGGAAUUA", "CUAAGCUGUGUACUGCAAUUA",
                    "AUUAAGCUGUGUUGUGACGUCA", "AUGUAGGAGCGUUGUGACGUCA", "AAUUAGGAGCGUUGUGACUCU", "ACGUUACCGGCGUUCUCAGCAC"},
      .tree = {.terms = {"Dragon Fever", "Blue Dragon Fever", "Dragon Cough", "Troll Cough", "Troll Gout",
                         "Dragon Diseases", "Coughs", "Troll Diseases", "All Diseases"},
               .parents = {{5}, {0}, {5, 6}, {6, 7}, {7}, {8}, {8}, {8}, {}},
               .termOfDisease = {0, 1, 2, 3, 4}},
      .diseases = {"Dragon Fever", "Blue Dragon Fever", "Dragon Cough", "Troll Cough", "Troll Gout"},
      //             A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4
      .causal = Mask{{0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0},
                     {1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
                     {0, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 0},
                     {0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0},
                     {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1}}.transpose(),
      .drugs = {"Fablomycin", "Phantomycin", "Mythostatin"},
      //                A1 A2 A3 A4 B1 B2 B3 B4 C1 C2 C3 C4
      .drugMirna = Mask{{0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0},
                        {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
                        {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0}},
      .drugSimilarity = Matrix{{1.0, 0.8, 0.1},
                               {0.8, 1.0, 0.1},
                               {0.1, 0.1, 1.0}},
      .threshold = 0.8};
  // clang-format on
  return world;
}

Matrix lessonSimilarity() {
  std::vector<Sequences> sequences;
  for (const std::string& mature : lessonWorld().sequences) sequences.push_back({.matures = {mature}});
  return sequenceSimilarity(sequences, SequencePart::mature);
}

void requireWithin(const std::string& field, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw Error(ErrorCode::option, "In the lesson, \"" + field + "\" must be from " + numberText(least) + " to " +
                                     numberText(most) + ", not " + numberText(value) + ".");
}

void requireAmong(const std::string& field, int position, const Names& names) {
  requireWithin(field, position, 0, static_cast<double>(names.size() - 1));
}

}  // namespace mircause

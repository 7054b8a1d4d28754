#pragma once

#include "study/read/input.hpp"

namespace mircause {

/// A MeSH heading, an OBO term or a row of synonyms. One heading may have several of these.
struct Term {
  int line = 0;
  Text name;
  /// Where it stands in its file's tree, and where its parents do: tree numbers, or OBO ids.
  Cells places;
  Cells parents;
  /// Such as D001943 or DOID:1612.
  Cells ids;
  Cells synonyms;
  /// False for MeSH's headings outside its branches of diseases (C) and mental disorders (F03).
  bool disease = true;
};

/// Reads a MeSH tree file, MeSH descriptors, OBO or a table of synonyms, and accounts for their rows.
std::vector<Term> readTerms(Input& input);

}  // namespace mircause

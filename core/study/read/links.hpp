#pragma once

#include "study/evidence.hpp"
#include "study/read/input.hpp"

namespace mircause {

/// Two names as typed, in the order of the role's fields, and what the row says about them.
struct Link {
  int line = 0;
  Text left;
  /// Empty in a list of names.
  Text right;
  /// The drug's name, where `left` is its id.
  Text label;
  Text smiles;
  Text species;
  int pmid = 0;
  Direction direction = Direction::unknown;
  bool causal = true;
  /// The disease is given as a MeSH heading.
  bool heading = false;
};

struct Links {
  std::vector<Link> rows;
  /// The names of a 0/1 matrix, with or without links.
  Cells lefts;
  Cells rights;
};

/// Reads pairs, sets or a list of names, in any of their shapes. Rows that cannot be read are left out; the account of
/// the others is the caller's.
Links readLinks(Input& input);

}  // namespace mircause

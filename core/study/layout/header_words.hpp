#pragma once

#include "study/sources.hpp"
#include "study/text/strings.hpp"

namespace mircause {

/// A header in lower-case letters alone, without what is in brackets: "Target Gene (Entrez ID)" gives "targetgene".
std::string headerWord(Text cell);

/// What a header says that its column holds.
struct NamedField {
  Field field = Field::ignored;
  /// It says "id", or only has the word in it, so a plainer header for the same field counts first.
  bool weak = false;
};

/// With `loosely`, a header such as "Associated disease" counts too. So would the name of a disease: ask for it only
/// of a row that is known to be a header.
NamedField fieldNamedBy(Text cell, bool loosely = false);

/// How many different fields the cells of a row name.
int namedFields(const Cells& row);

/// Whether a field names a thing, rather than saying something about a row.
bool isNameField(Field field);

}  // namespace mircause

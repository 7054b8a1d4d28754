#pragma once

#include "study/text/strings.hpp"

/// Two disease names with the same key are taken for one. Both keys are sorted words, so "hepatocellular carcinoma"
/// meets "Carcinoma, Hepatocellular".
namespace mircause {

/// Ignores case, accents, punctuation, possessives and the order of words.
std::string wordKey(Text name);

/// Also ignores plurals, "of" and "the", British spelling, and the words that people use where MeSH has "Neoplasms".
std::string ruleKey(Text name);

/// An id without case or MeSH's prefix, so that MESH:D001943 meets D001943.
std::string idKey(Text id);

}  // namespace mircause

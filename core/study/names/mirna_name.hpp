#pragma once

#include "study/text/strings.hpp"

namespace mircause {

/// A miRNA name taken apart, in lower case. hsa-miR-125b-2-3p has species "hsa", stem "mir-125", letters "b", locus "2"
/// and arm "-3p".
struct MirnaName {
  /// Empty if the name has no prefix.
  std::string species;
  std::string stem;
  std::string letters;
  std::string locus;
  /// "-5p", "-3p", "*" or empty.
  std::string arm;
  /// It has an arm, or is spelled "miR".
  bool mature = false;
  /// False for a name such as ebv-miR-BART1, of which all but the prefix and the arm is in `stem`.
  bool regular = true;

  [[nodiscard]] std::string family() const { return species + "-" + stem; }
  [[nodiscard]] std::string group() const { return family() + letters; }
  [[nodiscard]] std::string precursor() const { return locus.empty() ? group() : group() + "-" + locus; }
  [[nodiscard]] std::string withArm() const { return precursor() + arm; }
  /// As miRBase spells it.
  [[nodiscard]] std::string spelled() const;
};

/// Reads miRBase names, gene symbols (MIR125B2, MIRLET7A1) and the usual liberties with case, hyphens and prefixes.
std::optional<MirnaName> parseMirna(Text text);

/// As `parseMirna`, but also several names in a cell, such as hsa-miR-106a-5p/17-5p or miR-34b/c. Empty if it is
/// neither.
std::vector<MirnaName> parseMirnas(Text text);

/// MI0000077 or MIMAT0000076, in upper case.
std::optional<std::string> parseAccession(Text text);

/// The miRBase prefix for a cell such as "Homo sapiens", "mouse" or "rno".
std::string speciesPrefix(Text cell);

/// Whether a cell names one of the usual species.
bool isKnownSpecies(Text cell);

/// "CID:2244" for the ways to write a PubChem compound id. A bare number counts only if `bare`.
std::optional<std::string> parseCid(Text text, bool bare);

}  // namespace mircause

#pragma once

#include "study/read/input.hpp"
#include "study/study.hpp"

namespace mircause {

/// A precursor or a mature miRNA, as one of miRBase's files describes it.
struct MirnaRecord {
  int line = 0;
  /// In the alias file, the current name.
  Text name;
  Text accession;
  bool mature = false;
  /// From FASTA, in upper case and with U for T.
  std::string sequence;
  /// From GFF3: where a precursor lies, and which precursor a mature form comes from.
  std::optional<Locus> locus;
  Text precursor;
  /// From the alias file: all its names, oldest first, with semicolons between them.
  Text history;
};

/// Reads FASTA, GFF3 or aliases.txt.
std::vector<MirnaRecord> readMirnaRecords(Input& input);

}  // namespace mircause

#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What the user hands over: files, what each is for, and choices about names.
namespace mircause {

/// What a file is for. `names` labels the rows or columns of a file that has no names of its own.
enum class Role {
  associations,
  mirnas,
  diseases,
  similarity,
  network,
  diseaseSimilarity,
  mesh,
  ontology,
  synonyms,
  hairpins,
  matures,
  loci,
  targets,
  tfs,
  expression,
  pathways,
  geneSets,
  aliases,
  test,
  scores,
  drugMirna,
  drugSimilarity,
  known,
  gold,
  drugs,
  fingerprints,
  sideEffects,
  drugTargets,
  names
};
constexpr auto enumNames(Role) {
  return std::array{
      "associations", "mirnas",       "diseases",     "similarity",      "network",   "disease-similarity",
      "mesh",         "ontology",     "synonyms",     "hairpins",        "matures",   "loci",
      "targets",      "tfs",          "expression",   "pathways",        "gene-sets", "aliases",
      "test",         "scores",       "drug-mirna",   "drug-similarity", "known",     "gold",
      "drugs",        "fingerprints", "side-effects", "drug-targets",    "names"};
}

/// What a column of a table holds. `heading` is a disease's MeSH heading, which counts where it is filled; `gene` is a
/// target or a transcription factor; `term` is a side effect, a pathway or a sample; `value` is a similarity or a
/// score.
enum class Field {
  ignored,
  mirna,
  disease,
  heading,
  synonym,
  drug,
  cid,
  gene,
  term,
  causality,
  pmid,
  direction,
  species,
  support,
  smiles,
  fingerprint,
  value
};
constexpr auto enumNames(Field) {
  return std::array{"ignored",   "mirna", "disease",   "heading", "synonym", "drug",   "cid",         "gene", "term",
                    "causality", "pmid",  "direction", "species", "support", "smiles", "fingerprint", "value"};
}

/// What the user says about a file. Whatever is left unsaid is worked out from its content.
struct FileSettings {
  std::optional<Role> role;
  /// The view that a miRNA similarity or network stands for.
  std::optional<std::string> view;
  /// The one sheet of a workbook, or file of an archive, to read.
  std::optional<std::string> sheet;
  /// What each column holds, from the left.
  std::optional<std::vector<Field>> columns;
  /// The line of the header, from 1; 0 if there is none.
  std::optional<int> headerLine;
  /// For a matrix or index pairs without names: the name of the file that lists them. A square matrix needs only one.
  std::optional<std::string> rowNames;
  std::optional<std::string> columnNames;
  /// Whether pairs are causal where no column says. By default they are, except in HMDD's main download.
  std::optional<bool> causal;
  /// Part of a public reference study, and so not the user's own.
  std::optional<bool> reference;
};

struct Source {
  std::string name;
  /// The file's sheets or archive members, or its one text, as keys of `Documents`.
  std::vector<int> documents;
  FileSettings settings;
};

/// From a name as typed to the name to use. The typed name itself keeps it as it is, and "" leaves its rows out.
struct NameChoices {
  std::map<std::string, std::string> mirnas;
  std::map<std::string, std::string> diseases;
  std::map<std::string, std::string> drugs;
};

struct StudyOptions {
  /// miRNA names stay as typed, for studies of mature forms.
  bool keepNames = false;
  /// hsa-mir-124-1 and hsa-mir-124-2 become hsa-mir-124.
  bool mergeLoci = false;
  /// Take every association as causal.
  bool anyAssociation = false;
  /// Where no file gives the study miRNAs, or diseases, take all those of the sequence, target and other reference
  /// files.
  bool referenceNames = false;
  /// A miRBase prefix such as "mmu". If empty, the one that most names have.
  std::string species;
  NameChoices choices;
};

}  // namespace mircause

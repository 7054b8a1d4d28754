#pragma once

#include <map>
#include <optional>

#include "base/matrix.hpp"
#include "study/evidence.hpp"

/// A study is the user's files joined by name. Every list of names is in byte order, and every index points into one.
namespace mircause {

/// The distinct sequences of one miRNA's loci and mature forms: sorted, upper case, with U for T. Either may be empty.
struct Sequences {
  std::vector<std::string> precursors;
  std::vector<std::string> matures;
};

struct Locus {
  std::string chromosome;
  int start = 0;
  int end = 0;
  bool forward = true;
};

/// What names and reference files say about one miRNA.
struct MirnaInfo {
  /// The name that its loci share: hsa-mir-124 for hsa-mir-124-1.
  std::string group;
  /// The name without locus or letter: hsa-mir-34 for hsa-mir-34a.
  std::string family;
  Names matureNames;
  std::vector<Locus> loci;
};

/// A set for each miRNA, drug or pathway.
struct Sets {
  /// Every member named in the file's usable rows, whether or not its owner is in the study.
  Names universe;
  /// Sorted positions in `universe`. An empty set means no data.
  std::vector<std::vector<int>> members;
};

/// One row per miRNA, as the file gives it (no transform), with columns in byte order of their names.
/// A row of NaN means no data; in other rows NaN is an empty cell.
struct Profiles {
  Names columns;
  Matrix values;
};

/// A square matrix that the user supplied, over the study's names. NaN means no data.
struct GivenMatrix {
  /// A view's name, or for a component of a drug-study similarity, the file's.
  std::string name;
  Matrix values;
  /// Use it as it is, with no threshold and no imputation.
  bool network = false;
};

/// MeSH headings or OBO terms: the study's diseases and their ancestors. It may hold cycles.
struct Ontology {
  Names terms;
  std::vector<std::vector<int>> parents;
  /// For each disease of the study, its term or -1.
  std::vector<int> termOfDisease;
};

struct DrugInfo {
  /// A readable name where the id is a CID; else the id.
  std::string name;
  /// Empty if unknown.
  std::string smiles;
};

struct DrugMirnaRow {
  int drug = 0;
  int mirna = 0;
  int pmid = 0;
  Direction direction = Direction::unknown;
  auto operator<=>(const DrugMirnaRow&) const = default;
};

/// The drug layer. It is empty in a study without drug files.
struct DrugLayer {
  /// "CID:33887" where a PubChem CID is known, else the name.
  Names ids;
  std::vector<DrugInfo> info;
  /// Sorted and distinct.
  std::vector<DrugMirnaRow> links;
  std::vector<GivenMatrix> similarities;
  /// Sets per drug by component: "structure" (bits of a fingerprint, given or made from SMILES), "side-effects",
  /// "drug-targets".
  std::map<std::string, Sets> sets;
  /// (drug, disease) links to learn from, and to evaluate against.
  std::optional<std::vector<Pair>> known;
  std::optional<std::vector<Pair>> gold;
};

/// The rows of one association file.
struct EvidenceSource {
  std::string file;
  std::vector<EvidenceRow> rows;
  /// Part of a public reference study, and so not the user's own.
  bool reference = false;
};

struct Study {
  Names mirnas;
  Names diseases;
  /// The union of `sources`.
  Evidence evidence;
  std::vector<EvidenceSource> sources;

  /// One per miRNA.
  std::vector<MirnaInfo> mirnaInfo;
  /// One per miRNA, or none without a FASTA file.
  std::vector<Sequences> sequences;
  std::optional<Sets> targets;
  std::optional<Sets> tfs;
  std::optional<Profiles> expression;
  /// Enrichment p-values.
  std::optional<Profiles> pathways;
  /// One set of genes per pathway, in byte order of the pathways' names.
  std::optional<Sets> geneSets;
  /// miRNA similarities and networks by view, sorted by name. They take the place of a view from raw data.
  std::vector<GivenMatrix> views;

  /// Sorted by name. Several are averaged.
  std::vector<GivenMatrix> diseaseSimilarities;
  std::optional<Ontology> ontology;

  DrugLayer drugs;

  /// Held-out causal (miRNA, disease) pairs from a test file, sorted.
  std::optional<std::vector<Pair>> test;
  /// Another tool's miRNA x disease scores. NaN where it gave none.
  std::optional<Matrix> scores;
};

}  // namespace mircause

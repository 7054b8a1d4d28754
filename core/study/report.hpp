#pragma once

#include "base/matrix.hpp"
#include "study/sources.hpp"

/// What was read, renamed, merged and left out. Lines and columns count from 1.
namespace mircause {

struct LeftOutRow {
  int line = 0;
  /// The start of the row.
  std::string text;
};

/// The rows that were left out for one reason.
struct LeftOutRows {
  std::string reason;
  int count = 0;
  /// The first 1,000 of them; for a file that only adds data to the study's names, the first 100.
  std::vector<LeftOutRow> rows;
};

/// A cell that looks damaged.
struct CellReport {
  int line = 0;
  int column = 0;
  std::string text;
  std::string problem;
};

/// One file, or one sheet or member of it. rows = used + duplicate + leftOut; titles, headers and empty rows aside.
struct FileReport {
  std::string file;
  /// Empty unless the file is a workbook or an archive.
  std::string sheet;
  Role role = Role::associations;
  /// Why it was given that role; empty if the user chose it.
  std::string why;
  /// For a miRNA similarity or network.
  std::string view;
  int rows = 0;
  int used = 0;
  int duplicate = 0;
  int leftOut = 0;
  std::vector<LeftOutRows> reasons;
  /// The first 1,000.
  std::vector<CellReport> cells;
  std::vector<std::string> notes;
};

/// What became of one typed name.
struct NameReport {
  std::string typed;
  /// None if it was left out; several for hsa-miR-106a-5p/17-5p.
  Names became;
  /// Empty if it was taken as it is.
  std::string why;
  /// Near matches and newer names, best first. They are offered, never taken.
  Names alternatives;
  /// How many rows or columns have it.
  int uses = 0;
  /// Absent from the reference study and the matrices, or without those, from the file with the most names.
  bool isNew = false;
  /// It may be a slip, and the user has made no choice about it.
  bool needsLook = false;
};

/// Several typed names that became one.
struct MergedName {
  std::string name;
  Names typed;
};

/// The miRNAs, the diseases or the drugs.
struct NamesReport {
  /// How many the study has.
  int count = 0;
  /// In byte order of the typed text.
  std::vector<NameReport> names;
  std::vector<MergedName> merged;
};

enum class Entity { mirna, disease, drug };
constexpr auto enumNames(Entity) { return std::array{"mirna", "disease", "drug"}; }

/// Which of the study's names have data in a view, in the disease tree or in a drug component.
struct Coverage {
  Entity entity = Entity::mirna;
  std::string name;
  int covered = 0;
  Names missing;
};

/// One side of a bipartite layer.
struct LayerSide {
  Entity entity = Entity::mirna;
  int count = 0;
  /// Those with at least one link.
  int linked = 0;
  /// Over all of them, linked or not.
  double meanDegree = 0;
  int maxDegree = 0;
};

struct LayerReport {
  /// "causal", "associated" (causal or not), "drug-mirna", "known" or "gold".
  std::string name;
  LayerSide rows;
  LayerSide columns;
  int links = 0;
  /// Links over pairs, as the miRDDCR paper defines it.
  double sparsity = 0;
};

struct InputReport {
  /// The miRBase prefix of the study.
  std::string species;
  std::vector<FileReport> files;
  NamesReport mirnas;
  NamesReport diseases;
  NamesReport drugs;
  std::vector<Coverage> coverage;
  std::vector<LayerReport> layers;
  int causalPairs = 0;
  /// Pairs with rows, none of them causal.
  int nonCausalPairs = 0;
  /// There are associations, but none is causal: `StudyOptions::anyAssociation` would predict those instead.
  bool nothingCausal = false;
  std::vector<std::string> notes;
};

/// A first look at one sheet, archive member or text, for the user to confirm or correct.
struct SheetPreview {
  /// Empty unless the file is a workbook or an archive.
  std::string sheet;
  /// None if the content does not settle it.
  std::optional<Role> role;
  /// Why it has that role, or none.
  std::string why;
  std::string view;
  /// A matrix or index pairs without names. Its role follows from the name lists that are opened with it.
  bool needsNames = false;
  /// 0 if there is no header.
  int headerLine = 0;
  /// What each column holds. Empty for a matrix, and for formats such as FASTA whose layout is fixed.
  std::vector<Field> columns;
  int lines = 0;
  /// The first 20 lines, cut to 30 cells.
  std::vector<std::vector<std::string>> firstRows;
};

}  // namespace mircause

#pragma once

#include "study/report.hpp"
#include "study/text/document.hpp"

namespace mircause {

/// How a document is arranged. `sets` is GMT, `grid` a matrix, and `records` a table with one fact to a row.
enum class Shape { empty, fasta, obo, gff, meshTree, meshDescriptors, aliases, sets, grid, indexPairs, records };

/// Lines and columns count from 0, and -1 means none.
struct Layout {
  Shape shape = Shape::empty;
  int header = -1;
  int firstRow = 0;
  /// The number of cells in the header, with the one that R leaves out above row numbers.
  int headerWidth = 0;
  /// For records and index pairs, what each column holds.
  std::vector<Field> fields;
  /// For a grid, the column of row names and the first column of values.
  int labelColumn = -1;
  int firstValue = 0;
  /// As given, or else as guessed.
  std::optional<Role> role;
  /// The grounds of the guess, or why there is none.
  std::string why;
  std::string view;
  /// Its rows and columns have no names.
  bool needsNames = false;
  /// As far as a grid was sampled, it has only zeros and ones; it has only numbers from 0 to 1.
  bool binary = false;
  bool fractions = false;

  /// The column of `field`; with `skip`, a later one.
  [[nodiscard]] int columnOf(Field field, int skip = 0) const;
  /// The column of one of the `needed` fields. A CID does for a drug, and a heading for a disease.
  [[nodiscard]] int nameColumn(const std::vector<Field>& needed, std::size_t side) const;
  [[nodiscard]] bool has(Field field) const { return columnOf(field) >= 0; }
};

/// The file's name with that of the sheet, either of which may say what it holds.
std::string telltaleName(const Document& document, Text fileName);

/// Works out from a sample of a document's rows whatever `settings` leave unsaid.
Layout layOut(const Document& document, Text fileName, const FileSettings& settings);

SheetPreview previewSheet(const Document& document, Text fileName, const FileSettings& settings);

}  // namespace mircause

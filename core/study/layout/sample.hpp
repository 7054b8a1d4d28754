#pragma once

#include "study/layout/cell_kind.hpp"
#include "study/text/document.hpp"

namespace mircause {

constexpr std::size_t sampledColumns = 100;

struct SampleRow {
  int line = 0;
  /// At most `sampledColumns`.
  Cells cells;
  /// How many of those are not empty.
  int filled = 0;
};

/// The first rows of a document that are not blank, and some more from all over it.
std::vector<SampleRow> sampleRows(const Document& document);

struct SampleColumn {
  Text header;
  Cells cells;
  /// The most common kind among the cells that are not missing.
  CellKind kind = CellKind::missing;

  [[nodiscard]] bool holdsNames() const { return kind != CellKind::missing && kind != CellKind::number; }
  [[nodiscard]] bool holdsIdentifiers() const { return kind == CellKind::mirna || kind == CellKind::cid; }
};

using SampleColumns = std::vector<SampleColumn>;

/// The columns of the rows from line `first` on, comments aside.
SampleColumns sampleColumns(const std::vector<SampleRow>& rows, int first, const Cells& header);

/// Whether the cells are different whole numbers that could count the lines of a document.
bool countsLines(const Cells& cells, int lines);

/// Whether the labels are only 0, 1, 2, or V1, V2, V3, as R and pandas write for a matrix that has no names.
bool arePlaceholders(const Cells& labels);

}  // namespace mircause

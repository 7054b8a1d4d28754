#include "study/layout/layout.hpp"

#include "study/layout/fields.hpp"
#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/layout/shapes.hpp"

namespace mircause {
namespace {

void layOutGrid(Layout& layout, const SampleColumns& columns, Text fileName) {
  Cells across;
  for (int column = layout.firstValue; column < std::ssize(columns); ++column) {
    if (!columns[column].header.empty() && !columns[column].holdsNames()) across.push_back(columns[column].header);
  }
  Cells down = layout.labelColumn < 0 ? Cells() : columns[layout.labelColumn].cells;
  // The sample skips rows further on, so row numbers are known by the first few.
  if (arePlaceholders({down.begin(), down.begin() + std::min<long>(20, std::ssize(down))})) down.clear();
  const bool shortHeader = layout.labelColumn >= 0 && columns.back().header.empty() && layout.header >= 0;
  if (shortHeader) across.insert(across.begin(), columns[layout.labelColumn].header);
  if (arePlaceholders(across)) across.clear();
  layout.needsNames = layout.shape == Shape::indexPairs || (down.empty() && across.empty());
  if (layout.role) return;
  if (layout.needsNames) {
    layout.why = "it has no names: add the lists that name its rows and columns";
  } else {
    guessGridRole(layout, down.empty() ? across : down, across, fileName);
  }
}

}  // namespace

int Layout::columnOf(Field field, int skip) const {
  for (int column = 0; column < std::ssize(fields); ++column) {
    if (fields[column] == field && skip-- == 0) return column;
  }
  return -1;
}

int Layout::nameColumn(const std::vector<Field>& needed, std::size_t side) const {
  const Field field = needed[side];
  const int skip = side == 1 && needed[0] == field;
  if (const int column = columnOf(field, skip); column >= 0) return column;
  return field == Field::drug      ? columnOf(Field::cid, skip)
         : field == Field::disease ? columnOf(Field::heading, skip)
                                   : -1;
}

std::string telltaleName(const Document& document, Text fileName) {
  const DocumentOrigin& origin = document.origin();
  if (origin.sheet.empty() || origin.sheet.starts_with("Sheet")) return std::string(fileName);
  return sentence(fileStem(fileName), " ", origin.sheet.substr(origin.sheet.rfind('/') + 1));
}

Layout layOut(const Document& document, Text fileName, const FileSettings& settings) {
  const std::string hint = telltaleName(document, fileName);
  const std::vector<SampleRow> rows = sampleRows(document);
  Layout layout{.role = settings.role};
  const bool chosen = settings.columns && !settings.columns->empty();
  auto fixed = fixedShape(document, rows);
  if (fixed == Shape::aliases && settings.role && settings.role != Role::aliases) fixed.reset();
  if (!fixed && !chosen && looksLikeSets(rows, hint, settings.role)) fixed = Shape::sets;
  if (fixed) {
    layout.shape = *fixed;
    if (fixed == Shape::meshDescriptors) layout.header = rows[0].line;
    layout.firstRow = layout.header + 1;
  } else if (settings.headerLine) {
    layout.header = std::clamp(*settings.headerLine, 0, document.lines()) - 1;
    layout.firstRow = layout.header + 1;
  } else {
    findHeader(layout, document, rows);
  }
  while (layout.firstRow < document.lines() &&
         (document.isBlank(layout.firstRow) || document.line(layout.firstRow).starts_with('#'))) {
    ++layout.firstRow;
  }

  Cells header = layout.header < 0 ? Cells() : document.cells(layout.header);
  layout.headerWidth = static_cast<int>(header.size());
  header.resize(std::min(header.size(), sampledColumns));
  SampleColumns columns = sampleColumns(rows, layout.firstRow, header);
  if (columns.size() == header.size() + 1 && namedFields(header) >= 2 && columns[0].kind == CellKind::number) {
    header.insert(header.begin(), Text());
    ++layout.headerWidth;
    columns = sampleColumns(rows, layout.firstRow, header);
  }
  if (columns.empty()) {
    layout.shape = Shape::empty;
  } else if (!fixed && chosen) {
    layout.shape = Shape::records;
    layout.fields = *settings.columns;
    layout.fields.resize(columns.size(), Field::ignored);
  } else if (!fixed) {
    findTableShape(layout, columns, document.lines());
    if (layout.shape == Shape::records) layout.fields = evidentFields(columns);
  }

  if (layout.shape == Shape::grid || layout.shape == Shape::indexPairs) {
    layOutGrid(layout, columns, hint);
  } else if (!layout.role) {
    guessRole(layout, columns, hint);
  }
  if (layout.shape == Shape::records && layout.role && !chosen) completeFields(layout, columns, document.lines());
  layout.view = settings.view.value_or(viewNamedBy(hint));
  return layout;
}

SheetPreview previewSheet(const Document& document, Text fileName, const FileSettings& settings) {
  const Layout layout = layOut(document, fileName, settings);
  const bool isView = layout.role == Role::similarity || layout.role == Role::network;
  SheetPreview preview{document.origin().sheet, layout.role,       layout.why,    isView ? layout.view : "",
                       layout.needsNames,       layout.header + 1, layout.fields, document.lines()};
  for (int line = 0; line < std::min(document.lines(), 20); ++line) {
    std::vector<std::string>& row = preview.firstRows.emplace_back();
    for (const Text cell : document.cells(line)) {
      if (row.size() < 30) row.push_back(shorten(cell, 200));
    }
  }
  return preview;
}

}  // namespace mircause

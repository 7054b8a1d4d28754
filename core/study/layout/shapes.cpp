#include "study/layout/shapes.hpp"

#include <cmath>
#include <functional>
#include <set>

#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/names/mirna_name.hpp"
#include "study/text/numbers.hpp"

namespace mircause {
namespace {

bool isComment(const SampleRow& row) { return row.cells[0].starts_with('#'); }
bool hasIdentifier(const SampleRow& row) { return std::ranges::any_of(row.cells, isIdentifier); }

/// C04.588.180
bool isTreeNumber(Text cell) {
  return cell.size() >= 3 && isUpper(cell[0]) && allDigits(cell.substr(1, 2)) && (cell.size() == 3 || cell[3] == '.') &&
         cell.find_first_not_of("0123456789.", 1) == Text::npos;
}

bool isBit(Text cell) {
  const auto value = readNumber(cell, DecimalMark::point);
  return value == 0.0 || value == 1.0;
}

bool isWhole(Text cell) { return wholeNumber(cell).has_value(); }

/// Whether `row` is unlike the columns below it.
bool headsColumns(const SampleRow& row, const SampleColumns& below) {
  const auto names = std::ranges::count_if(below, &SampleColumn::holdsNames);
  const bool identified = hasIdentifier(row);
  if (!identified && namedFields(row.cells) > 0) return true;
  if (identified && names >= 2) return false;
  int overValues = 0;
  int wordsOverValues = 0;
  for (int index = 0; index < std::ssize(below); ++index) {
    const Text cell = cellAt(row.cells, index);
    if (below[index].holdsIdentifiers() && !hasDigit(cell) && (!cell.empty() || names == 1)) return true;
    if (below[index].holdsNames() || cell.empty() || below[index].cells.empty()) continue;
    ++overValues;
    wordsOverValues += kindOf(cell) > CellKind::number;
  }
  if (wordsOverValues * 2 > overValues) return true;
  // Numbers as names: the corner is empty.
  if (row.filled < 2 || !row.cells[0].empty() || below.empty() || below[0].kind == CellKind::missing) return false;
  return names == 1 ? below[0].holdsNames() : names == 0 && arePlaceholders({row.cells.begin() + 1, row.cells.end()});
}

/// Whether the header names two kinds of thing, as that of a list of pairs does.
bool namesTwoThings(const SampleColumns& columns) {
  std::set<Field> fields;
  for (const SampleColumn& column : columns) {
    if (const Field field = fieldNamedBy(column.header).field; isNameField(field)) fields.insert(field);
  }
  return fields.size() >= 2;
}

}  // namespace

std::optional<Shape> fixedShape(const Document& document, const std::vector<SampleRow>& rows) {
  const auto first = std::ranges::find_if_not(rows, isComment);
  if (first == rows.end()) return Shape::empty;
  if (document.origin().delimiter.empty()) return first->cells[0].starts_with('>') ? Shape::fasta : Shape::obo;
  if (first->cells[0] == "DescriptorUI" && cellAt(first->cells, 2) == "TreeNumbers") return Shape::meshDescriptors;
  const auto most = [&](bool (*holds)(const Cells&)) {
    return 2 * std::count_if(first, rows.end(), [&](const SampleRow& row) { return holds(row.cells); }) >
           rows.end() - first;
  };
  if (most([](const Cells& row) { return row.size() >= 9 && allDigits(row[3]) && contains(row[8], "="); })) {
    return Shape::gff;
  }
  if (most([](const Cells& row) { return isTreeNumber(cellAt(row, 1)) && !isIdentifier(row[0]); }))
    return Shape::meshTree;
  const auto isAlias = [](const Cells& row) {
    return parseAccession(row[0]) && contains(cellAt(row, 1), "-") &&
           (row[1].ends_with(';') || (parseMirna(row[1]) && (row.size() == 2 || !parseMirnas(row.back()).empty())));
  };
  return most(isAlias) ? std::optional(Shape::aliases) : std::nullopt;
}

bool looksLikeSets(const std::vector<SampleRow>& rows, Text fileName, std::optional<Role> role) {
  if (role && !takes(*role, Shape::sets)) return false;
  if (contains(fold(fileName), ".gmt")) return true;
  Cells members;
  int widest = 0;
  for (const SampleRow& row : rows) {
    if (isComment(row)) continue;
    if (namedFields(row.cells) >= 2) return false;
    widest = std::max(widest, row.filled);
    for (int column = 2; column < std::min<int>(12, std::ssize(row.cells)); ++column)
      members.push_back(row.cells[column]);
  }
  if (role == Role::geneSets) return widest >= 3;
  return widest >= 4 && shareOf(members, looksLikeSymbol) + likeness(members, Entity::mirna) >= 0.9;
}

void findHeader(Layout& layout, const Document& document, const std::vector<SampleRow>& rows) {
  const auto startAt = [&](const SampleRow& row, bool header) {
    layout.header = header ? row.line : -1;
    layout.firstRow = row.line + header;
  };
  int widest = 0;
  int wide = 0;
  for (const SampleRow& row : rows) {
    if (!isComment(row)) widest = std::max(widest, row.filled);
    wide += !isComment(row) && row.filled > 1;
  }
  for (const SampleRow& row : rows) {
    if (hasIdentifier(row) && !isComment(row)) break;
    if (namedFields(row.cells) >= (widest > 1 || isComment(row) ? 2 : 1)) return startAt(row, true);
  }
  for (const SampleRow& row : rows) {
    const bool identified = hasIdentifier(row);
    // "#" can also be the corner of a matrix.
    if (isComment(row) && (row.filled < widest || widest < 3)) continue;
    const bool setApart = row.line + 1 < document.lines() && document.isBlank(row.line + 1) && &row != &rows.back();
    const bool narrow =
        row.filled < std::min(widest, 2) || row.filled * 2 < widest || (setApart && row.filled < widest);
    const bool hasNumber = std::ranges::any_of(row.cells, [](Text cell) { return kindOf(cell) == CellKind::number; });
    const bool cornerAndOneName = widest == 2 && row.cells[0].empty() && wide + 1 == std::ssize(rows);
    if (narrow && !identified && !cornerAndOneName && !(hasNumber && row.filled > 2)) continue;
    return startAt(row, headsColumns(row, sampleColumns(rows, row.line + 1, row.cells)));
  }
}

void findTableShape(Layout& layout, const SampleColumns& columns, int lines) {
  const auto isUsed = [](const SampleColumn& column) {
    return column.kind != CellKind::missing || !column.header.empty();
  };
  const auto firstUsed = std::ranges::find_if(columns, isUsed);
  auto firstName = std::find_if(firstUsed, columns.end(), std::mem_fn(&SampleColumn::holdsNames));
  // Names come first, or after a column of row numbers.
  if (firstName - firstUsed > 1 && columns.end() - firstUsed > 6) firstName = columns.end();
  const bool named = firstName != columns.end();
  const auto values =
      named ? std::find_if_not(firstName, columns.end(), std::mem_fn(&SampleColumn::holdsNames)) : firstUsed;
  const auto names = named ? values - firstName : 0;
  const auto laterNames = std::count_if(values, columns.end(), std::mem_fn(&SampleColumn::holdsNames));
  const auto numbers = std::count_if(values, columns.end(), isUsed) - laterNames;
  const auto role = layout.role;
  const bool matrixOnly = role && holdsValues(*role);
  const auto whole = [](const SampleColumn& column) { return shareOf(column.cells, isWhole) == 1; };
  const auto allValues = [&](bool (*holds)(Text)) {
    return std::all_of(values, columns.end(), [&](const SampleColumn& column) {
      return column.kind == CellKind::missing || shareOf(column.cells, holds) == 1;
    });
  };
  layout.binary = allValues(isBit);
  layout.fractions =
      allValues([](Text cell) { return std::abs(readNumber(cell, DecimalMark::unknown).value_or(2) - 0.5) <= 0.5; });

  bool grid = numbers > 2 * laterNames && (numbers > 12 || !namesTwoThings(columns));
  if (names == 0) {
    if (grid && numbers == 2 && !matrixOnly && std::all_of(values, columns.end(), whole)) {
      layout.shape = Shape::indexPairs;
      layout.firstValue = static_cast<int>(values - columns.begin());
      return;
    }
    grid &= numbers > 1 || matrixOnly;
  } else if (names > 1) {
    grid &= role && isProfile(*role) ? numbers >= 2 : !role && numbers >= 4;
  } else if (numbers == 1 && !matrixOnly) {
    grid &= layout.binary && layout.header >= 0 && (role || !countsLines(values->cells, lines));
  }
  // A cell that is no number is then reported as such, however small the matrix.
  const bool namesAbove = layout.header >= 0 && columns.size() > 1 && isIdentifier(columns[1].header);
  grid |= matrixOnly && namesAbove;
  layout.shape = grid && (!role || takes(*role, Shape::grid)) ? Shape::grid : Shape::records;
  if (layout.shape != Shape::grid) return;

  layout.firstValue = static_cast<int>(values - columns.begin());
  if (named) {
    const auto isName = [](Text cell) { return isIdentifier(cell) && !parseAccession(cell); };
    const auto best = std::max_element(firstName, values, [&](const SampleColumn& a, const SampleColumn& b) {
      return shareOf(a.cells, isName) < shareOf(b.cells, isName);
    });
    layout.labelColumn = static_cast<int>(best - columns.begin());
    if (namesAbove && matrixOnly) layout.firstValue = static_cast<int>(firstName - columns.begin()) + 1;
  } else if (layout.header >= 0 && whole(*values) &&
             (values->header.empty() || namedFields({values->header}) > 0 || columns.back().header.empty())) {
    layout.labelColumn = layout.firstValue++;
  }
}

}  // namespace mircause

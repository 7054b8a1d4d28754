#include <cmath>

#include <set>

#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/layout/shapes.hpp"
#include "study/names/mirna_name.hpp"
#include "study/text/numbers.hpp"

namespace mircause {
namespace {

bool isBit(Text cell) {
  const auto value = readNumber(cell, DecimalMark::point);
  return value == 0.0 || value == 1.0;
}

bool isFraction(Text cell) { return std::abs(readNumber(cell, DecimalMark::unknown).value_or(2) - 0.5) <= 0.5; }
bool isWhole(Text cell) { return wholeNumber(cell).has_value(); }

/// Whether the header names two kinds of thing, or says what only a list of pairs would.
bool namesTwoThings(const SampleColumns& columns) {
  std::set<Field> fields;
  for (const SampleColumn& column : columns) {
    const Field field = fieldNamedBy(column.header).field;
    if (isNameField(field) || field == Field::causality || field == Field::pmid) fields.insert(field);
  }
  return fields.size() >= 2;
}

/// The columns of names and those of values. A column that a miRNA or a drug heads is one of values, whatever it holds.
struct Census {
  std::vector<int> names;
  std::vector<int> values;
};

Census takeCensus(const SampleColumns& columns) {
  Census census;
  for (int index = 0; index < std::ssize(columns); ++index) {
    const SampleColumn& column = columns[index];
    if (column.holdsNames() && (census.names.empty() || column.holdsIdentifiers() || !isIdentifier(column.header))) {
      census.names.push_back(index);
    } else if (column.kind != CellKind::missing || !column.header.empty()) {
      census.values.push_back(index);
    }
  }
  // Row numbers may stand before the names.
  const bool numbered = !census.names.empty() && census.values.size() > 1 && census.values[0] < census.names[0] &&
                        census.values[1] > census.names[0];
  if (numbered) census.values.erase(census.values.begin());
  return census;
}

bool isGrid(const Layout& layout, const SampleColumns& columns, const Census& census, int lines) {
  const std::size_t values = census.values.size();
  const auto role = layout.role;
  const bool wantsValues = role && holdsValues(*role);
  if (values <= 12 && namesTwoThings(columns)) return false;
  if (census.names.empty()) return values > 1 || wantsValues;
  const bool headed = layout.header >= 0;
  if (isIdentifier(columns[census.values[0]].header)) return true;
  if (census.names.size() > 1) {
    // The other columns of names are then remarks.
    const auto isPairColumn = [&](int column) {
      return columns[column].holdsIdentifiers() || entityOf(columns[column].cells);
    };
    const bool pairs = std::ranges::count_if(census.names, isPairColumn) >= 2 ||
                       fieldNamedBy(columns[census.values[0]].header).field == Field::value;
    return headed &&
           (pairs ? values > 12 || (role && isProfile(*role) && values >= 2) : values >= (wantsValues ? 2U : 4U));
  }
  if (values > 1) return census.names[0] < census.values[0] || headed;
  return wantsValues || (layout.binary && headed && (role || !countsLines(columns[census.values[0]].cells, lines)));
}

/// Of several columns of names, the one most like miRNAs or diseases. Without any, the first may hold numbers as names.
void findLabels(Layout& layout, const SampleColumns& columns, const Census& census) {
  if (!census.names.empty()) {
    const auto isName = [](Text cell) {
      return (isIdentifier(cell) && !parseAccession(cell)) || looksLikeDisease(cell);
    };
    layout.labelColumn =
        *std::ranges::max_element(census.names, {}, [&](int column) { return shareOf(columns[column].cells, isName); });
    return;
  }
  const SampleColumn& first = columns[layout.firstValue];
  const bool corner = first.header.empty() || namedFields({first.header}) > 0 || columns.back().header.empty();
  if (layout.header >= 0 && corner && shareOf(first.cells, isWhole) == 1) layout.labelColumn = layout.firstValue++;
}

}  // namespace

void findTableShape(Layout& layout, const SampleColumns& columns, int lines) {
  const Census census = takeCensus(columns);
  const auto allValues = [&](bool (*holds)(Text)) {
    return std::ranges::all_of(census.values, [&](int column) {
      return columns[column].kind == CellKind::missing || shareOf(columns[column].cells, holds) == 1;
    });
  };
  layout.binary = allValues(isBit);
  layout.fractions = allValues(isFraction);
  layout.shape = Shape::records;
  if (census.values.empty()) return;
  layout.firstValue = census.values[0];
  const bool wantsValues = layout.role && holdsValues(*layout.role);
  if (census.names.empty() && census.values.size() == 2 && !wantsValues && allValues(isWhole) &&
      !namesTwoThings(columns)) {
    layout.shape = Shape::indexPairs;
  } else if (isGrid(layout, columns, census, lines) && (!layout.role || takes(*layout.role, Shape::grid))) {
    layout.shape = Shape::grid;
    findLabels(layout, columns, census);
  }
}

}  // namespace mircause

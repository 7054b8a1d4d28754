#include "study/layout/fields.hpp"

#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/names/mirna_name.hpp"
#include "study/text/numbers.hpp"

namespace mircause {
namespace {

bool isFlag(Text cell) { return readFlag(cell).has_value(); }

bool holdsAccessions(const SampleColumn& column) {
  return shareOf(column.cells, [](Text cell) { return parseAccession(cell).has_value(); }) > 0.5;
}

Field fieldShownBy(const SampleColumn& column) {
  if (column.kind == CellKind::mirna) return Field::mirna;
  if (column.kind == CellKind::cid) return Field::cid;
  if (column.kind == CellKind::bits) return Field::fingerprint;
  if (shareOf(column.cells, isKnownSpecies) > 0.5) return Field::species;
  if (shareOf(column.cells, [](Text cell) { return contains(cell, "Functional MTI"); }) > 0.5) return Field::support;
  if (shareOf(column.cells, [](Text cell) { return readDirection(cell) != Direction::unknown; }) > 0.5) {
    return Field::direction;
  }
  const std::string header = headerWord(column.header);
  const bool mayBeCausality = isOneOf(header, "label class link association associated value y");
  if (shareOf(column.cells, isFlag) > 0.8 && (column.header.empty() || mayBeCausality)) return Field::causality;
  const auto isPmid = [](Text cell) { return cell.size() >= 6 && cell.size() <= 8 && allDigits(cell); };
  if (shareOf(column.cells, isPmid) > 0.8 && (column.header.empty() || header.starts_with("ref"))) return Field::pmid;
  return Field::ignored;
}

/// The one of the `spare` columns that holds `field`, or -1 if that is in doubt.
int chooseColumn(Field field, const std::vector<int>& spare, const SampleColumns& columns, std::size_t wanted) {
  if (spare.empty()) return -1;
  if (spare.size() <= wanted && field != Field::mirna && field != Field::drug) return spare[0];
  const auto fit = [&](int column) {
    const Cells& cells = columns[column].cells;
    if (field == Field::gene) return shareOf(cells, looksLikeSymbol) > 0.5 ? 1.0 : 0.0;
    return field == Field::disease ? likeness(cells, Entity::disease) : -likeness(cells, Entity::disease);
  };
  const int best = *std::ranges::max_element(spare, {}, fit);
  return spare.size() <= wanted || fit(best) > 0 ? best : -1;
}

/// Keeps the first `count` columns of `field`.
void keepFirst(Layout& layout, Field field, int count) {
  for (int column = 0; (column = layout.columnOf(field, count)) >= 0;) layout.fields[column] = Field::ignored;
}

/// A table of drugs may call its columns "id" and "name".
void completeDrugTable(Layout& layout, const SampleColumns& columns) {
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const bool otherId = layout.fields[column] == Field::drug && headerWord(columns[column].header).ends_with("id");
    if (otherId) layout.fields[column] = layout.has(Field::cid) ? Field::ignored : Field::cid;
  }
  for (const int column : spareColumns(layout, columns)) {
    const std::string word = headerWord(columns[column].header);
    const auto isSmiles = [](Text cell) { return cell.find_first_of("(=#") != Text::npos && !contains(cell, " "); };
    Field field = word == "id" ? Field::cid : word == "name" ? Field::drug : Field::ignored;
    if (layout.header < 0) field = shareOf(columns[column].cells, isSmiles) > 0.5 ? Field::smiles : Field::drug;
    if (!layout.has(field)) layout.fields[column] = field;
  }
}

}  // namespace

std::vector<Field> evidentFields(const SampleColumns& columns) {
  std::vector<Field> fields(columns.size(), Field::ignored);
  const auto taken = [&](Field field) { return std::ranges::count(fields, field) > 0; };
  for (const bool weak : {false, true}) {
    const std::vector<Field> before = fields;
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const SampleColumn& column = columns[index];
      NamedField named = fieldNamedBy(column.header, true);
      if (named.field == Field::drug && column.kind == CellKind::cid) named.field = Field::cid;
      // TransmiR calls its miRNAs targets.
      if (named.field == Field::gene && column.kind == CellKind::mirna) named.field = Field::mirna;
      named.weak |= holdsAccessions(column);
      if (named.weak == weak && named.field != Field::ignored && std::ranges::count(before, named.field) == 0) {
        fields[index] = named.field;
      }
    }
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (fields[index] != Field::ignored && fields[index] != Field::value) continue;
    const Field shown = fieldShownBy(columns[index]);
    const bool mayRepeat = (shown == Field::mirna && !holdsAccessions(columns[index])) || shown == Field::cid;
    const bool rowNumbers = index == 0 && shown == Field::causality && arePlaceholders(columns[0].cells);
    if (shown != Field::ignored && !rowNumbers && (mayRepeat || !taken(shown))) fields[index] = shown;
  }
  return fields;
}

std::vector<int> spareColumns(const Layout& layout, const SampleColumns& columns) {
  std::vector<int> spare;
  for (int column = 0; column < std::ssize(columns); ++column) {
    const bool prose = shareOf(columns[column].cells, [](Text cell) { return cell.size() > 100; }) > 0.3;
    const bool skip = prose && layout.role != Role::drugs;
    if (layout.fields[column] == Field::ignored && columns[column].holdsNames() && !skip) spare.push_back(column);
  }
  return spare;
}

void completeFields(Layout& layout, const SampleColumns& columns, int lines) {
  const Role role = *layout.role;
  if (role == Role::drugs) completeDrugTable(layout, columns);
  std::vector<Field> needed = fieldsNeededBy(role);
  if (role == Role::names) {
    const auto named = std::ranges::find_if(layout.fields, isNameField);
    needed = {named == layout.fields.end() ? Field::term : *named};
  }
  if (role == Role::synonyms) {
    std::ranges::replace(layout.fields, Field::disease, layout.has(Field::heading) ? Field::synonym : Field::heading);
  }

  std::vector<Field> lacking;
  for (std::size_t side = 0; side < needed.size(); ++side) {
    if (layout.nameColumn(needed, side) < 0) lacking.push_back(needed[side]);
  }
  const bool wantsValue = holdsValues(role);
  if (wantsValue && !layout.has(Field::value)) std::ranges::replace(layout.fields, Field::causality, Field::value);
  for (std::size_t index = 0; index < lacking.size(); ++index) {
    std::vector<int> spare = spareColumns(layout, columns);
    const bool mayBeNumbers = lacking[index] == Field::gene || lacking[index] == Field::drug || role == Role::names;
    for (int column = 0; spare.empty() && mayBeNumbers && column < std::ssize(columns); ++column) {
      if (columns[column].kind == CellKind::number && !isNameField(layout.fields[column])) spare.push_back(column);
    }
    const int column = chooseColumn(lacking[index], spare, columns, lacking.size() - index);
    if (column >= 0) layout.fields[column] = lacking[index];
  }

  std::vector<int> numbers;
  for (int column = 0; column < std::ssize(columns); ++column) {
    const bool fits = wantsValue || (needed.size() == 1 && countsLines(columns[column].cells, lines));
    if (fits && columns[column].kind == CellKind::number && layout.fields[column] == Field::ignored)
      numbers.push_back(column);
  }
  if (numbers.size() == 1 && !layout.has(Field::value)) layout.fields[numbers[0]] = Field::value;
  for (const Field field : {Field::mirna, Field::disease, Field::drug, Field::cid, Field::gene, Field::value}) {
    keepFirst(layout, field, std::max<int>(1, std::ranges::count(needed, field == Field::cid ? Field::drug : field)));
  }
}

}  // namespace mircause

#include "study/layout/shapes.hpp"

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

/// Whether `row` is unlike the columns below it.
bool headsColumns(const SampleRow& row, const SampleColumns& below) {
  const auto names = std::ranges::count_if(below, &SampleColumn::holdsNames);
  const bool identified = hasIdentifier(row);
  if (!identified && namedFields(row.cells) > 0) return true;
  int overValues = 0;
  int wordsOverValues = 0;
  // Beside two columns of names, a word over numbers may just be a PMID that says "unpublished".
  const bool mayBePair = identified && names >= 2;
  for (int index = 0; index < std::ssize(below); ++index) {
    const Text cell = cellAt(row.cells, index);
    if (!mayBePair && below[index].holdsIdentifiers() && !hasDigit(cell) && (!cell.empty() || names == 1)) return true;
    if (below[index].holdsNames() || cell.empty() || below[index].cells.empty()) continue;
    ++overValues;
    wordsOverValues +=
        mayBePair ? isIdentifier(cell) || fieldNamedBy(cell).field == Field::value : kindOf(cell) > CellKind::number;
  }
  if (wordsOverValues * 2 > overValues) return true;
  // Numbers as names: the corner is empty.
  if (row.filled < 2 || !row.cells[0].empty() || below.empty() || below[0].kind == CellKind::missing) return false;
  return names == 1 ? below[0].holdsNames() : names == 0 && arePlaceholders({row.cells.begin() + 1, row.cells.end()});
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
  std::vector<int> widths;
  for (const SampleRow& row : rows) {
    if (!isComment(row)) widths.push_back(row.filled);
  }
  std::ranges::sort(widths);
  const int usual = widths[widths.size() / 2];
  // A list with a remark beside a name or two is still a list.
  const int widest = usual == 1 && widths.back() <= 3 ? 1 : widths.back();
  for (const SampleRow& row : rows) {
    if (hasIdentifier(row) && !isComment(row)) break;
    if (namedFields(row.cells) >= (widest > 1 || isComment(row) ? 2 : 1)) return startAt(row, true);
  }
  for (const SampleRow& row : rows) {
    // "#" can also be the corner of a matrix.
    if (isComment(row) && (row.filled < widest || widest < 3)) continue;
    const bool setApart = row.line + 1 < document.lines() && document.isBlank(row.line + 1);
    const bool narrow =
        row.filled < std::min(widest, 2) || (row.filled < usual && (setApart || row.filled * 2 < widest));
    const bool detail = row.cells[0].ends_with(':') && row.filled <= 2;
    const bool cornerAndOneName = widest == 2 && row.cells[0].empty() && !cellAt(rows.back().cells, 0).empty();
    const auto isNumber = [](Text cell) { return kindOf(cell) == CellKind::number; };
    const bool data = hasIdentifier(row) || (row.filled > 2 && std::ranges::any_of(row.cells, isNumber));
    if (((narrow && !cornerAndOneName) || detail) && !data) continue;
    return startAt(row, headsColumns(row, sampleColumns(rows, row.line + 1, row.cells)));
  }
}

}  // namespace mircause

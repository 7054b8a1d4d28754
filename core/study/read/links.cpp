#include "study/read/links.hpp"

#include <utility>

#include "study/layout/header_words.hpp"
#include "study/layout/roles.hpp"
#include "study/names/mirna_name.hpp"
#include "study/read/grid.hpp"
#include "study/text/numbers.hpp"

namespace mircause {
namespace {

bool holdsGenes(Role role) { return fieldsNeededBy(role).back() == Field::gene; }

void checkGene(Input& input, int line, int column, Text gene) {
  if (looksLikeDate(gene)) input.reportCell(line, column, gene, "a gene symbol that a spreadsheet turned into a date");
}

/// HMDD's main download lists every association, causal or not: a category or a number, a miRNA, a disease, a PMID and
/// mostly a description.
bool isHmddDownload(const Layout& layout, const Cells& header, const Cells& row) {
  if (!layout.has(Field::pmid)) return false;
  if (header.empty()) return row.size() == 5 && layout.columnOf(Field::mirna) == 1 && layout.columnOf(Field::pmid) == 3;
  const auto has = [&](Text words) {
    return std::ranges::any_of(header, [&](Text cell) { return isOneOf(headerWord(cell), words); });
  };
  return has("description") ? has("category code mir") : has("category") && has("mir");
}

/// Whether the pairs are causal where no column says.
bool causalByDefault(Input& input) {
  const Layout& layout = input.layout;
  if (input.role() != Role::associations || layout.has(Field::causality) || layout.firstRow >= input.document.lines())
    return true;
  const Cells header = layout.header < 0 ? Cells() : input.document.cells(layout.header);
  const Cells row = input.document.cells(layout.firstRow);
  const auto chosen = input.source.settings.causal;
  const bool causal = chosen.value_or(!isHmddDownload(layout, header, row));
  const Text grounds = chosen   ? "As chosen,"
                       : causal ? "It has no causality column:"
                                : "It is HMDD's main download, which has no causality column:";
  input.note(sentence(grounds, " its pairs were taken as ", causal ? "causal." : "associated, not causal."));
  for (int column = 0; column < std::ssize(layout.fields) && !header.empty(); ++column) {
    if (layout.fields[column] == Field::ignored && readFlag(cellAt(row, column)) && !hasDigit(row[column])) {
      input.note(sentence("Column ", quote(cellAt(header, column)),
                          " was not read. If it says which pairs are causal, call it \"causality\"."));
    }
  }
  return causal;
}

/// The first PubMed id in a cell such as "PMID: 15737576; 16166262" or "15,737,576". A DOI gives 0.
int readPmid(Text cell) {
  if (contains(cell, "/") && !contains(cell, "pubmed")) return 0;
  if (readNumber(cell, DecimalMark::point)) return readId(cell).value_or(0);
  cell.remove_prefix(std::min(cell.find_first_of("0123456789"), cell.size()));
  return wholeNumber(cell.substr(0, cell.find_first_not_of("0123456789"))).value_or(0);
}

/// Reads the rows of a table that has one fact to a row.
class RecordReader {
 public:
  explicit RecordReader(Input& input) : input_(input), needed_(fieldsNeededBy(input.role())) {
    for (std::size_t field = 0; field < columns_.size(); ++field)
      columns_[field] = input.layout.columnOf(static_cast<Field>(field));
  }

  /// Fills in the link, and returns why its row is left out, if it is.
  Text read(const Cells& cells, Link& link) {
    cells_ = &cells;
    link.smiles = cell(Field::smiles);
    link.species = cell(Field::species);
    for (std::size_t side = 0; side < needed_.size(); ++side) {
      const Text name = readName(needed_[side], link);
      if (name.empty())
        return needed_[side] == Field::mirna     ? "has no miRNA"
               : needed_[side] == Field::disease ? "has no disease"
                                                 : "lacks a name";
      (side == 0 ? link.left : link.right) = name;
    }
    if (columnOf(Field::causality) >= 0 && needed_.size() == 2) {
      const auto flag = readFlag(cell(Field::causality));
      if (!flag) return "its causality is neither yes nor no";
      if (!*flag && input_.role() != Role::associations) return "marked no";
      link.causal = *flag;
    }
    if (needed_.back() == Field::gene) return checkTarget(link);
    link.pmid = readPmid(cell(Field::pmid));
    link.direction = readDirection(cell(Field::direction));
    return {};
  }

 private:
  [[nodiscard]] int columnOf(Field field) const { return columns_[static_cast<int>(field)]; }

  /// Empty if it is missing.
  [[nodiscard]] Text cell(Field field) const {
    const Text text = cellAt(*cells_, columnOf(field));
    return isMissing(text) ? Text() : text;
  }

  Text readName(Field field, Link& link) const {
    if (field == Field::drug && !cell(Field::cid).empty()) {
      link.label = cell(Field::drug);
      return cell(Field::cid);
    }
    if (field != Field::disease) return cell(field);
    link.heading = !cell(Field::heading).empty();
    const Text name = cell(link.heading ? Field::heading : Field::disease);
    // Such as the total under a list.
    return allDigits(name) ? Text() : name;
  }

  Text checkTarget(const Link& link) {
    if (fold(cell(Field::support)).starts_with("non-functional")) return "marked Non-Functional";
    const Text species = cellAt(*cells_, geneSpecies_);
    if (!species.empty() && species != link.species && speciesPrefix(species) != speciesPrefix(link.species))
      return "another species";
    checkGene(input_, link.line, columnOf(Field::gene), link.right);
    return {};
  }

  Input& input_;
  std::vector<Field> needed_;
  std::array<int, enumNames(Field{}).size()> columns_{};
  int geneSpecies_ = input_.layout.columnOf(Field::species, 1);
  const Cells* cells_ = nullptr;
};

void readRecords(Input& input, Links& links, bool causal) {
  RecordReader reader(input);
  input.forEachRow([&](int line, const Cells& cells) {
    Link link{.line = line, .causal = causal};
    if (const Text reason = reader.read(cells, link); !reason.empty()) return input.leaveOut(line, reason);
    links.rows.push_back(link);
  });
}

/// GMT: a name, a description, and members. A set of miRNAs is read the other way round.
void readSets(Input& input, Links& links) {
  const bool genes = holdsGenes(input.role());
  const bool ofMirnas = rowEntity(input.role()) == Entity::mirna;
  input.forEachRow([&](int line, const Cells& cells) {
    const bool turned = ofMirnas && !isIdentifier(cells[0]) && isIdentifier(cellAt(cells, 2));
    for (int column = 2; column < std::ssize(cells) && !cells[0].empty(); ++column) {
      if (isMissing(cells[column])) continue;
      if (genes) checkGene(input, line, column, cells[column]);
      links.rows.push_back(turned ? Link{line, cells[column], cells[0]} : Link{line, cells[0], cells[column]});
    }
    if (links.rows.empty() || links.rows.back().line != line) input.leaveOut(line, "lacks a name or members");
  });
}

void readZerosAndOnes(Input& input, Links& links, bool causal) {
  const Grid grid = readGrid(input);
  links.lefts = grid.rows;
  links.rights = grid.columns;
  for (const Grid::Place& place : grid.places) {
    const std::size_t before = links.rows.size();
    for (Index at = 0; at < std::ssize(place.row < 0 ? grid.rows : grid.columns); ++at) {
      const Index row = place.row < 0 ? at : place.row;
      const Index column = place.row < 0 ? place.column : at;
      if (grid.values(row, column) != 1) continue;
      if (grid.rows[row].empty() || grid.columns[column].empty())
        input.fail(place.line, "it has a 1 in a row or column that has no name.");
      links.rows.push_back(
          {.line = place.line, .left = grid.rows[row], .right = grid.columns[column], .causal = causal});
    }
    if (links.rows.size() == before) input.use(place.line, place.duplicate);
  }
}

void readIndexPairs(Input& input, Links& links, bool causal) {
  const bool turned = isTurned(input.rowNames, input.columnNames, *rowEntity(input.role()), columnEntity(input.role()));
  input.forEachRow([&](int line, const Cells& cells) {
    const auto nameAt = [&](int side, const Cells& names) {
      const int column = input.layout.firstValue + side;
      const Text name = cellAt(names, wholeNumber(cellAt(cells, column)).value_or(-1));
      if (name.empty())
        input.fail(line, column, sentence("its list has no name with the number ", quote(cellAt(cells, column)), "."));
      return name;
    };
    Link link{.line = line, .left = nameAt(0, input.rowNames), .right = nameAt(1, input.columnNames), .causal = causal};
    if (turned) std::swap(link.left, link.right);
    links.rows.push_back(link);
  });
}

}  // namespace

Links readLinks(Input& input) {
  Links links;
  const bool causal = causalByDefault(input);
  switch (input.layout.shape) {
    case Shape::sets:
      readSets(input, links);
      break;
    case Shape::grid:
      readZerosAndOnes(input, links, causal);
      break;
    case Shape::indexPairs:
      readIndexPairs(input, links, causal);
      break;
    default:
      readRecords(input, links, causal);
  }
  return links;
}

}  // namespace mircause

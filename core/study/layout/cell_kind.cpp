#include "study/layout/cell_kind.hpp"

#include "study/names/mirna_name.hpp"
#include "study/text/numbers.hpp"

namespace mircause {

CellKind kindOf(Text cell) {
  if (isMissing(cell)) return CellKind::missing;
  if (cell.size() >= 16 && cell.find_first_not_of("01") == Text::npos) return CellKind::bits;
  if (readNumber(cell, DecimalMark::point) || readFlag(cell)) return CellKind::number;
  if (parseAccession(cell) || !parseMirnas(cell).empty()) return CellKind::mirna;
  return parseCid(cell, false) ? CellKind::cid : CellKind::text;
}

bool isIdentifier(Text cell) {
  const CellKind kind = kindOf(cell);
  return kind == CellKind::mirna || kind == CellKind::cid;
}

bool looksLikeSymbol(Text cell) {
  if (cell.size() < 2 || cell.size() > 20 || cell.find_first_of(" ,") != Text::npos) return false;
  if (looksLikeDate(cell)) return true;
  return isUpper(cell[0]) && (hasDigit(cell) || std::ranges::none_of(cell, isLower)) && kindOf(cell) == CellKind::text;
}

bool looksLikeDisease(Text cell) {
  return cell.size() < 100 &&
         containsOneOf(fold(cell),
                       "disease disorder syndrome neoplasm cancer tumor tumour oma itis osis emia pathy plasia failure "
                       "injur infect diabet infarct hypertens asthma stroke obesity epilep schizophren");
}

Direction readDirection(Text cell) {
  const std::string text = fold(cell);
  const auto says = [&](Text starts, Text word) {
    const Cells words = pieces(text, "_- ");
    if (words.empty() || contains(text, "knock")) return false;
    return words.back() == word || words[0] == word ||
           std::ranges::any_of(pieces(starts, " "), [&](Text start) { return text.starts_with(start); });
  };
  if (says("upreg increas overexpress over-express elevated", "up")) return Direction::up;
  if (says("downreg decreas underexpress under-express reduced", "down")) return Direction::down;
  return Direction::unknown;
}

double shareOf(const Cells& cells, bool (*holds)(Text)) {
  int filled = 0;
  int count = 0;
  for (const Text cell : cells) {
    if (isMissing(cell)) continue;
    ++filled;
    count += holds(cell);
  }
  return filled == 0 ? 0 : static_cast<double>(count) / filled;
}

double likeness(const Cells& cells, Entity entity) {
  if (entity == Entity::mirna) return shareOf(cells, [](Text cell) { return kindOf(cell) == CellKind::mirna; });
  if (entity == Entity::drug) return shareOf(cells, [](Text cell) { return kindOf(cell) == CellKind::cid; });
  return shareOf(cells, looksLikeDisease);
}

std::optional<Entity> entityOf(const Cells& cells) {
  if (likeness(cells, Entity::mirna) >= 0.3) return Entity::mirna;
  if (likeness(cells, Entity::drug) >= 0.3) return Entity::drug;
  if (likeness(cells, Entity::disease) >= 0.25) return Entity::disease;
  return {};
}

bool isTurned(const Cells& rows, const Cells& columns, Entity first, std::optional<Entity> second) {
  const auto fit = [&](const Cells& a, const Cells& b) {
    return likeness(a, first) + (second ? likeness(b, *second) : 0);
  };
  return fit(columns, rows) > fit(rows, columns);
}

}  // namespace mircause

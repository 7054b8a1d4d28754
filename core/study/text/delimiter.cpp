#include "study/layout/cell_kind.hpp"
#include "study/layout/header_words.hpp"
#include "study/text/document.hpp"

namespace mircause {
namespace {

/// The starts of the first lines that are not comments, with what is in quotes replaced by one letter.
std::vector<std::string> bareLines(Text head) {
  std::vector<std::string> lines;
  std::string line;
  bool quoted = false;
  for (std::size_t at = 0; at <= head.size() && lines.size() < 200; ++at) {
    const char letter = at < head.size() ? head[at] : '\n';
    if (letter == '"' && (quoted || line.empty() || contains("\t;,| \"", Text(&line.back(), 1)))) {
      quoted = !quoted && head.find('"', at + 1) != Text::npos;
      line += letter;
    } else if (quoted) {
      if (line.back() == '"') line += 'q';
    } else if (letter != '\n' && letter != '\r') {
      if (line.size() < 1000) line += letter;
    } else {
      if (!trim(line).empty() && line[0] != '#') lines.push_back(line);
      line.clear();
    }
  }
  return lines;
}

bool isCode(Text cell) { return isIdentifier(cell) || kindOf(cell) == CellKind::number || cell == "\"q\""; }

/// Whether the line has cells with `delimiter` between them, and not just a name with a comma or a space in it.
bool separates(Text line, char delimiter) {
  if (delimiter == ' ') {
    const Cells words = pieces(line, " ");
    if (words.size() < 2 || isIdentifier(trim(line))) return false;
    const bool endsInNumbers = isCode(words.back()) && isCode(words[words.size() - 2]);
    return isCode(words.front()) || isIdentifier(words.back()) || endsInNumbers || namedFields(words) >= 2;
  }
  if (line.find(delimiter) == Text::npos) return false;
  if (delimiter != ',') return true;
  for (std::size_t at = line.find(','); at != Text::npos; at = line.find(',', at + 1)) {
    if (!line.substr(at).starts_with(", ")) return true;
  }
  const Cells cells = pieces(line, ",");
  return std::ranges::any_of(cells, isCode) || namedFields(cells) >= 2;
}

}  // namespace

std::string chooseDelimiter(Text head) {
  skipPrefix(head, "\ufeff");
  const std::vector<std::string> lines = bareLines(head);
  if (lines.empty()) return "\t";
  if (lines[0].starts_with('>') || lines[0].starts_with("format-version:") || trim(lines[0]) == "[Term]") return "";
  // The one that splits the most lines. Tabs are never part of a name, and spaces usually are, hence the weights.
  char best = '\t';
  long bestScore = 0;
  for (const auto& [delimiter, weight] : {std::pair{'\t', 8}, {';', 4}, {',', 4}, {'|', 4}, {' ', 3}}) {
    if (bestScore >= weight * std::ssize(lines)) break;
    long count = 0;
    bool begun = false;
    long sinceFirst = 0;
    for (const std::string& line : lines) {
      const bool splits = separates(line, delimiter);
      begun |= splits;
      count += splits;
      sinceFirst += begun;
    }
    // Titles aside, at least half of the lines.
    const bool enough = count * 2 >= sinceFirst && std::ssize(lines) - sinceFirst <= std::min(10L, 3 * count - 1);
    if (enough && count * weight > bestScore) {
      best = delimiter;
      bestScore = count * weight;
    }
  }
  return {best};
}

}  // namespace mircause

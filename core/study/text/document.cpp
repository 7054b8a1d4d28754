#include "study/text/document.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "study/layout/cell_kind.hpp"
#include "study/layout/header_words.hpp"

namespace mircause {
namespace {

/// A code fence, or the line under the header of a Markdown table.
bool isRule(Text line) {
  return line.starts_with("```") || (line.find_first_not_of("-:=| \t") == Text::npos && containsOneOf(line, "--- ==="));
}

/// Rewrites a text in place, a line at a time. Nothing that it writes is longer than what it read.
struct Cleaner {
  Text rest;
  char* out = nullptr;
  char delimiter = '\t';
  long long cells = 0;
  std::size_t controls = 0;

  [[gnu::noinline]] void cleanLine() {
    char* const start = out;
    for (copyPlainRun(); !rest.empty(); copyPlainRun()) {
      if (skipPrefix(rest, "\r\n") || skipPrefix(rest, "\n") || skipPrefix(rest, "\r")) break;
      if (delimiter == ' ' && (skipPrefix(rest, " ") || skipPrefix(rest, "\t"))) {
        if (out != start && out[-1] != '\t') *out++ = '\t';
      } else if (skipAny({"\t", "\v", "\f", "\u00a0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202f", "\u3000"})) {
        *out++ = ' ';
      } else if (const char plain = fullWidth(); plain != 0) {
        *out++ = plain;
        rest.remove_prefix(3);
      } else if (!skipAny({"\ufeff", "\u200b", "\u200e", "\u200f", "\u2060", "\u00ad"})) {
        if (isAscii(rest[0])) {
          ++controls;
        } else {
          *out++ = rest[0];
        }
        rest.remove_prefix(1);
      }
    }
    if (isRule(Text(start, out - start))) out = start;
    cells += 1 + std::count(start, out, '\t');
    *out++ = '\n';
  }

  void copyPlainRun() {
    const char between = delimiter == ' ' ? '\x7f' : delimiter;
    const char lowest = delimiter == ' ' ? '!' : ' ';
    const Text text = rest;
    char* const to = out;
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
      const char letter = text[at];
      if (letter != between && static_cast<signed char>(letter) < lowest) break;
      to[at] = letter == between ? '\t' : letter;
    }
    out += at;
    rest.remove_prefix(at);
  }

  /// The ASCII character whose full-width form comes next, as East Asian keyboards type it; else 0.
  [[nodiscard]] char fullWidth() const {
    if (rest.size() < 3 || rest[0] != '\xef' || (rest[1] != '\xbc' && rest[1] != '\xbd')) return 0;
    const int code = (rest[1] == '\xbd' ? 0x60 : 0x20) + (rest[2] & 0x3f);
    return code < 0x7f ? static_cast<char>(code) : '\0';
  }

  bool skipAny(std::initializer_list<Text> marks) {
    return std::ranges::any_of(marks, [&](Text mark) { return skipPrefix(rest, mark); });
  }
};

}  // namespace

Document::Document(std::string text, DocumentOrigin origin) : text_(std::move(text)), origin_(std::move(origin)) {
  const auto refuse = [&](Text what, int limit) {
    throw Error(ErrorCode::limit, sentence(origin_.file, " has more than ", limit, what, ", which is the limit."));
  };
  if (text_.size() > static_cast<std::size_t>(limits.fileBytes)) refuse(" bytes", limits.fileBytes);
  if (!text_.ends_with('\n')) text_ += '\n';
  Cleaner cleaner{text_, text_.data(), origin_.split || origin_.delimiter.empty() ? '\t' : origin_.delimiter[0]};
  starts_.push_back(0);
  while (!cleaner.rest.empty()) {
    cleaner.cleanLine();
    starts_.push_back(static_cast<std::uint32_t>(cleaner.out - text_.data()));
    if (lines() > limits.rows) refuse(" rows", limits.rows);
    if (cleaner.cells > limits.cells) refuse(" cells", limits.cells);
  }
  if (cleaner.controls > 4 && cleaner.controls * 50 > text_.size()) {
    throw Error(ErrorCode::input, origin_.file + " is not text or an .xlsx workbook. Save it as .xlsx, CSV or TSV.");
  }
  text_.resize(starts_.back());
  if (origin_.delimiter == "," || (origin_.delimiter == " " && !origin_.split)) rejoinNames();
}

/// A list typed by hand has no quotes round "Carcinoma, Hepatocellular". In a row that names a miRNA or a drug and has
/// more cells than the header, words that follow words are one name.
void Document::rejoinNames() {
  const char delimiter = origin_.delimiter[0];
  std::size_t headerWidth = 0;
  Cells row;
  for (int index = 0; index < lines(); ++index) {
    if (!contains(line(index), delimiter == ',' ? "\t " : "\t") && (headerWidth > 0 || index > 30)) continue;
    if (std::ranges::count(line(index), '\t') > 40) continue;
    split(index, row);
    if (std::ranges::none_of(row, isIdentifier)) {
      if (headerWidth == 0 && namedFields(row) >= 2) headerWidth = row.size();
      continue;
    }
    bool inName = false;
    std::size_t width = row.size();
    for (const Text cell : row) {
      const bool words = kindOf(cell) == CellKind::text;
      const bool typeNumber = delimiter == ' ' && cell.size() <= 2 && allDigits(cell);
      const auto at = static_cast<std::size_t>(cell.data() - text_.data());
      if (inName && (words || typeNumber) && width > headerWidth && (delimiter == ' ' || text_[at - 1] == ' ')) {
        text_[text_.rfind('\t', at)] = delimiter;
        --width;
      } else {
        inName = words;
      }
    }
  }
}

[[gnu::noinline]] void Document::split(int index, Cells& cells) const {
  cells.clear();
  const Text text = line(index);
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && text[at] != '\t') continue;
    cells.push_back(trim(Text(text.data() + start, at - start)));
    start = at + 1;
  }
}

Cells Document::cells(int index) const {
  Cells cells;
  split(index, cells);
  return cells;
}

}  // namespace mircause

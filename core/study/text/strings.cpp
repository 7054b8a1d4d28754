#include "study/text/strings.hpp"

#include <utility>

namespace mircause {
namespace {

/// Characters, and what they are compared as. The last of some rows are how a name from a Mac code page reads in the
/// Windows one, such as Sjšgren and CrohnÕs.
constexpr std::pair<Text, Text> plainForms[] = {
    {"àáâãäåÀÁÂÄÅ‡Š", "a"},
    {"çÇ\u008d", "c"},
    {"èéêëÈÉËŽ\u008f", "e"},
    {"ìíîïÌÍÎÏ", "i"},
    {"ñÑ", "n"},
    {"òóôõöøÒÓÔÖØš", "o"},
    {"ùúûüÙÚÛÜŸ", "u"},
    {"ß", "ss"},
    {"α", "alpha"},
    {"β", "beta"},
    {"‐‑‒–—―−－Ð", "-"},
    {"‘’ʼ´Õ", "'"},
    {"Ê", " "},
    {"∗＊", "*"},
};

constexpr bool continuesCharacter(char letter) { return (static_cast<unsigned char>(letter) & 0xc0) == 0x80; }

Text plainForm(Text character) {
  if (character.size() < 2) return character;
  for (const auto& [characters, plain] : plainForms) {
    if (contains(characters, character)) return plain;
  }
  return character;
}

std::string withPlainForms(Text text) {
  std::string result;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1; end < text.size() && continuesCharacter(text[end]);) ++end;
    result += plainForm(text.substr(at, end - at));
  }
  return result;
}

template <class Predicate>
bool anyWord(Text words, Predicate holds) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find(' '), words.size());
    if (holds(words.substr(0, end))) return true;
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return false;
}

}  // namespace

bool skipPrefix(Text& text, Text prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool skipSuffix(Text& text, Text suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

Cells pieces(Text text, Text separators) {
  Cells found;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const Text piece = trim(text.substr(0, end)); !piece.empty()) found.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return found;
}

bool isOneOf(Text text, Text words) {
  return anyWord(words, [&](Text word) { return text == word; });
}

bool containsOneOf(Text text, Text words) {
  return anyWord(words, [&](Text word) { return contains(text, word); });
}

std::optional<int> wholeNumber(Text text) {
  if (const std::size_t mark = text.find_first_of(".,"); mark != Text::npos) {
    if (text.substr(mark + 1) != "0" && text.substr(mark + 1) != "00") return std::nullopt;
    text = text.substr(0, mark);
  }
  if (text.size() > 9 || !allDigits(text)) return std::nullopt;
  int value = 0;
  for (const char digit : text) value = value * 10 + (digit - '0');
  return value;
}

std::string tidy(Text text) {
  text = trim(text);
  if (text.size() > 1 && text[0] == '\'' && contains("=+-@", text.substr(1, 1))) text.remove_prefix(1);
  std::string result(text);
  result.erase(std::unique(result.begin(), result.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
               result.end());
  return result;
}

std::string fold(Text text) {
  std::string result = std::ranges::all_of(text, isAscii) ? tidy(text) : tidy(withPlainForms(text));
  for (char& letter : result) letter = isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
  return result;
}

std::string shorten(Text text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && continuesCharacter(text[bytes])) --bytes;
  return sentence(text.substr(0, bytes), "…");
}

std::string quote(Text text) { return sentence("\"", shorten(text, 80), "\""); }

std::string listed(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : ", ") + item;
  return list;
}

int positionIn(const std::vector<std::string>& sorted, Text name) {
  const auto found = std::lower_bound(sorted.begin(), sorted.end(), name);
  return found != sorted.end() && *found == name ? static_cast<int>(found - sorted.begin()) : -1;
}

}  // namespace mircause

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small helpers on UTF-8 text. None depends on the locale.
namespace mircause {

using Text = std::string_view;
using Cells = std::vector<Text>;

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool isLower(char letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool isUpper(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool isAscii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }
inline bool allDigits(Text text) { return !text.empty() && std::ranges::all_of(text, isDigit); }
inline bool hasDigit(Text text) { return std::ranges::any_of(text, isDigit); }
inline bool contains(Text text, Text part) { return text.find(part) != Text::npos; }

constexpr Text trim(Text text) {
  while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) text.remove_prefix(1);
  while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) text.remove_suffix(1);
  return text;
}

/// Removes `prefix` from `text` if it is there.
bool skipPrefix(Text& text, Text prefix);
bool skipSuffix(Text& text, Text suffix);

/// The trimmed, non-empty pieces between any of the `separators`.
Cells pieces(Text text, Text separators);

/// Whether `text` is one of the space-separated `words`, or has one of them in it.
bool isOneOf(Text text, Text words);
bool containsOneOf(Text text, Text words);

/// A number of at most nine digits, perhaps followed by ".0".
std::optional<int> wholeNumber(Text text);

/// A name as it is shown: one space between words, and without the apostrophe that keeps a spreadsheet from running it.
std::string tidy(Text text);

/// A name as it is compared: tidy, in lower case, without accents, and with plain hyphens and apostrophes.
std::string fold(Text text);

/// At most about `bytes` of the text, cut between characters.
std::string shorten(Text text, std::size_t bytes);

/// The text in quotes, shortened for a message.
std::string quote(Text text);

/// "a, b, c".
std::string listed(const std::vector<std::string>& items);

/// The parts of a message, joined. Whole numbers are written out.
template <class... Parts>
std::string sentence(const Parts&... parts) {
  std::string whole;
  const auto add = [&]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part>) {
      whole += std::to_string(part);
    } else {
      whole += part;
    }
  };
  (add(parts), ...);
  return whole;
}

template <class T>
void sortDistinct(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The position of `name` in a sorted list, or -1.
int positionIn(const std::vector<std::string>& sorted, Text name);

}  // namespace mircause

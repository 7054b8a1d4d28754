#include "results/axis.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/words.hpp"

namespace mircause {
namespace {

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// The runs of letters and the runs of digits, in lower case. Unicode's dashes, quotes and spaces part them too.
Names wordsOf(std::string_view text) {
  Names words;
  bool open = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = lower(text[at]);
    const std::string_view lead = text.substr(at, 2);
    const int skipped = lead == "\xe2\x80" || lead == "\xe2\x88" ? 2 : lead == "\xc2\xa0" ? 1 : 0;
    const bool inWord = skipped == 0 && (isDigit(letter) || (letter >= 'a' && letter <= 'z') || letter & 0x80);
    if (inWord && (!open || isDigit(letter) != isDigit(words.back().back()))) words.emplace_back();
    if (inWord) words.back() += letter;
    open = inWord;
    at += skipped;
  }
  return words;
}

bool equalsName(const Names& sought, const Names& name, Entity entity) {
  const bool speciesLeftOut = entity == Entity::mirna && name.size() == sought.size() + 1 && sought.size() > 1;
  return std::equal(sought.begin(), sought.end(), name.begin() + speciesLeftOut, name.end());
}

/// The words of a miRNA must come in their order, so that "mir-2" does not find hsa-mir-124.
bool containsWords(const Names& sought, const Names& name, Entity entity) {
  const std::string whole = joined(name, " ");
  if (entity == Entity::mirna) return whole.find(joined(sought, " ")) != std::string::npos;
  return std::ranges::all_of(sought, [&](const std::string& word) { return whole.find(word) != std::string::npos; });
}

}  // namespace

std::vector<std::uint8_t> searchAxis(const Axis& axis, std::string_view text, bool exact) {
  std::vector<std::uint8_t> found(axis.names.size(), text.find_first_not_of(' ') == std::string_view::npos);
  if (found.empty() || found[0]) return found;
  // A name typed to the letter means that name alone.
  if (const auto same = std::ranges::find(axis.names, text); exact && same != axis.names.end()) {
    found[same - axis.names.begin()] = 1;
    return found;
  }
  const Names sought = wordsOf(text);
  const auto matches = [&](const std::string& name) {
    if (sought.empty()) return !exact && name.find(text) != std::string::npos;
    return (exact ? equalsName : containsWords)(sought, wordsOf(name), axis.entity);
  };
  std::ranges::transform(axis.names, found.begin(), matches);
  if (exact && std::ranges::count(found, 1) > 0) return found;
  for (std::size_t name = 0; name < axis.aliases.size(); ++name) {
    found[name] = found[name] || std::ranges::any_of(axis.aliases[name], matches);
  }
  return found;
}

int findName(const Axis& axis, const std::string& text) {
  const std::string kind = axis.entity == Entity::mirna ? "miRNA" : nameOf(axis.entity);
  if (text.empty()) throw Error(ErrorCode::option, "Name a " + kind + ".");
  std::vector<std::uint8_t> found = searchAxis(axis, text, true);
  const auto count = std::ranges::count(found, 1);
  if (count == 1) return static_cast<int>(std::ranges::find(found, 1) - found.begin());
  if (count == 0) found = searchAxis(axis, text, false);
  Names near;
  for (std::size_t name = 0; name < found.size() && near.size() < 5; ++name) {
    if (found[name]) near.push_back(axis.names[name]);
  }
  const std::string problem = count == 0 ? "The study has no " + kind + " \"" : "More than one " + kind + " goes by \"";
  throw Error(ErrorCode::option, problem + text + "\"." + (near.empty() ? "" : " Try: " + joined(near, "; ") + "."));
}

std::vector<int> naturalPlaces(const Names& names) {
  Names keys;
  for (const std::string& name : names) {
    std::string& key = keys.emplace_back();
    for (const std::string& word : wordsOf(name)) {
      if (isDigit(word[0])) key.append(1, '0').append(1, static_cast<char>(std::min<std::size_t>(word.size(), 127)));
      key.append(word).append(1, ' ');
    }
  }
  std::vector<int> order(names.size()), places(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int a, int b) { return keys[a] < keys[b]; });
  for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
  return places;
}

}  // namespace mircause

#include "study/names/disease_keys.hpp"

#include <functional>

namespace mircause {
namespace {

using Words = std::vector<std::string>;

Words wordsOf(Text name) {
  const std::string plain = fold(name);
  Words words;
  bool inWord = false;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char letter = plain[at];
    const bool possessive =
        Text(plain).substr(at).starts_with("'s") && (at + 2 == plain.size() || !isLower(plain[at + 2]));
    // HER2+ is not HER2-, nor is stage <2 stage >2.
    const bool counts = isLower(letter) || isDigit(letter) || !isAscii(letter) || contains("+<>=", Text(&letter, 1));
    if (counts && !inWord) words.emplace_back();
    if (counts) words.back() += letter;
    inWord = counts;
    at += possessive;
  }
  if (words.empty()) words.push_back(plain);
  return words;
}

/// The words sorted, then the single letters and numbers in their order, which matters in "Type 1, Stage 2".
std::string keyOf(Words words) {
  const auto isMark = [](const std::string& word) { return word.size() == 1 || allDigits(word); };
  const auto marks = std::stable_partition(words.begin(), words.end(), std::not_fn(isMark));
  std::sort(words.begin(), marks);
  std::string key;
  for (const std::string& word : words) key += word + " ";
  return key;
}

/// MeSH's word for the site of a neoplasm.
constexpr std::pair<Text, Text> sites[] = {
    {"gastric", "stomach"},    {"prostate", "prostatic"}, {"ovary", "ovarian"},
    {"pancrea", "pancreatic"}, {"colon", "colonic"},      {"rectum", "rectal"},
    {"renal", "kidney"},       {"hepatic", "liver"},      {"esophagus", "esophageal"},
    {"oral", "mouth"},         {"pulmonary", "lung"},     {"larynx", "laryngeal"},
    {"testis", "testicular"},  {"uterus", "uterine"},     {"endometrium", "endometrial"},
};

}  // namespace

std::string wordKey(Text name) { return keyOf(wordsOf(name)); }

std::string ruleKey(Text name) {
  Words words = wordsOf(name);
  std::erase_if(words, [](const std::string& word) { return word == "of" || word == "the"; });
  for (std::string& word : words) {
    for (std::size_t at = 0; word.size() > 5 && at + 2 < word.size(); ++at) {
      if ((word[at] == 'a' || word[at] == 'o') && word[at + 1] == 'e') word.erase(at, 1);
    }
    if (word.size() > 4 && word.ends_with('s') && !isOneOf(Text(word).substr(word.size() - 2), "ss us is"))
      word.pop_back();
    if (isOneOf(word, "cancer tumor tumour")) word = "neoplasm";
  }
  if (std::ranges::count(words, "neoplasm") > 0) {
    for (const auto& [usual, mesh] : sites) std::ranges::replace(words, std::string(usual), std::string(mesh));
    if (std::ranges::count(words, "bladder") > 0) std::erase(words, "urinary");
  }
  return keyOf(std::move(words));
}

std::string idKey(Text id) {
  const std::string plain = fold(id);
  Text key = plain;
  skipPrefix(key, "mesh:");
  return std::string(key);
}

}  // namespace mircause

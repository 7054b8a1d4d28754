#include "study/names/mirna_name.hpp"

#include "study/text/numbers.hpp"

namespace mircause {
namespace {

Text takeWhile(Text& text, bool (*holds)(char)) {
  const Text taken = text.substr(0, std::ranges::find_if_not(text, holds) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes "mir", "let" or the like from the start, and gives miRBase's word for it.
Text takeKind(Text& text) {
  for (const Text start : {"mirlet", "mir-let", "let"}) {
    if (skipPrefix(text, start)) return "let";
  }
  // mirna1 and mirna2 are headers or placeholders.
  if (text.size() > 5 && text.starts_with("mirna") && isDigit(text[5])) return {};
  for (const Text start : {"microrna", "micro-rna", "mirna", "mirn", "mir"}) {
    if (skipPrefix(text, start)) return "mir";
  }
  if (skipPrefix(text, "lin-")) return "lin";
  return skipPrefix(text, "lsy-") ? "lsy" : "";
}

Text takeSpecies(Text& text) {
  const std::size_t end = text.find('-');
  if (end < 3 || end > 5 || !isLower(text[0]) || isOneOf(text.substr(0, end), "mir pre pri anti novel micro"))
    return {};
  Text rest = text.substr(end + 1);
  const Text prefix = text.substr(0, end);
  // Five letters are for viruses with a number, such as hhv6b.
  if (takeKind(rest).empty() || (end == 5 && !hasDigit(prefix))) return {};
  if (!std::ranges::all_of(prefix, [](char letter) { return isLower(letter) || isDigit(letter); })) return {};
  text.remove_prefix(end + 1);
  return prefix;
}

Text takeArm(Text& text) {
  for (const Text arm : {"-5p", "-3p", "*"}) {
    if (skipSuffix(text, arm)) return arm;
  }
  return {};
}

/// The name that `part` stands for when it follows `previous` after a slash.
std::optional<MirnaName> continuation(const MirnaName& previous, Text part) {
  const std::string text = fold(part);
  Text rest = text;
  skipPrefix(rest, "-");
  const std::string prefix = previous.species.empty() ? "" : previous.species + "-";
  auto name = parseMirna(part);
  if (name) {
    if (name->species.empty()) name->species = previous.species;
    return name;
  }
  if (rest.empty()) return {};
  const std::string base = prefix + previous.stem;
  if (rest == "5p" || rest == "3p") {
    name = previous;
    name->arm = sentence("-", rest);
  } else if (!isDigit(rest[0])) {
    name = parseMirna(sentence(base, rest));
  } else if (rest.size() == 1 && !previous.locus.empty()) {
    name = parseMirna(sentence(base, previous.letters, "-", rest));
  } else {
    name = parseMirna(sentence(prefix, previous.stem.substr(0, 4), rest));
  }
  if (!name || !name->regular) return {};
  name->mature |= previous.mature;
  return name;
}

constexpr std::pair<Text, Text> knownSpecies[] = {
    {"hsa", "human homosapiens hsapiens 9606"},
    {"mmu", "mouse mice murine musmusculus mmusculus 10090"},
    {"rno", "rat rattusnorvegicus rnorvegicus 10116"},
    {"dre", "zebrafish daniorerio drerio"},
    {"dme", "fly drosophilamelanogaster dmelanogaster"},
    {"cel", "worm caenorhabditiselegans celegans"},
    {"gga", "chicken gallusgallus"},
    {"bta", "cow cattle bostaurus"},
    {"ssc", "pig susscrofa"},
    {"cfa", "dog canisfamiliaris canislupusfamiliaris"},
    {"mml", "rhesus macacamulatta"},
    {"ath", "arabidopsis arabidopsisthaliana athaliana"},
};

Text knownPrefix(Text cell) {
  std::string word = fold(cell);
  std::erase_if(word, [](char letter) { return !isLower(letter) && !isDigit(letter); });
  for (const auto& [prefix, names] : knownSpecies) {
    if (word == prefix || isOneOf(word, names)) return prefix;
  }
  return {};
}

}  // namespace

std::string MirnaName::spelled() const {
  std::string name = withArm();
  if (mature && stem.starts_with("mir")) name[species.size() + 3] = 'R';
  return name;
}

std::optional<MirnaName> parseMirna(Text text) {
  if (text.size() < 4 || text.size() > 48) return {};
  std::string plain = fold(text);
  std::ranges::replace_if(plain, [](char letter) { return letter == '_' || letter == ' '; }, '-');
  plain.erase(std::unique(plain.begin(), plain.end(), [](char a, char b) { return a == '-' && b == '-'; }),
              plain.end());
  Text rest = plain;
  if (!skipPrefix(rest, "pre-")) skipPrefix(rest, "pri-");
  MirnaName name;
  name.species = takeSpecies(rest);
  const Text kind = takeKind(rest);
  if (kind.empty()) return {};
  name.arm = takeArm(rest);
  name.mature = !name.arm.empty() || contains(text, "miR");
  skipPrefix(rest, "-");
  const Text tail = rest;
  const Text number = takeWhile(rest, isDigit);
  name.letters = takeWhile(rest, isLower);
  const bool hyphen = skipPrefix(rest, "-");
  name.locus = takeWhile(rest, isDigit);
  name.stem = sentence(kind, "-", number);
  // MIR155HG is the gene that hosts a miRNA, and 5p is an arm.
  const bool lettersFit =
      name.letters.size() <= 2 && name.letters != "hg" && !isOneOf(sentence(number, name.letters), "5p 3p");
  // Only a gene symbol, which has no arm, writes its locus without a hyphen.
  const bool locusFits = name.locus.empty() ? !hyphen : hyphen || name.arm.empty();
  if (!number.empty() && rest.empty() && lettersFit && locusFits) return name;
  const auto allowed = [](char letter) { return isLower(letter) || isDigit(letter) || letter == '-' || letter == '.'; };
  if (name.species.empty() || !hasDigit(tail) || !std::ranges::all_of(tail, allowed)) return {};
  if (contains(trim(text), " ")) return {};
  return MirnaName{name.species, sentence(kind, "-", tail), "", "", name.arm, name.mature, false};
}

std::vector<MirnaName> parseMirnas(Text text) {
  if (auto name = parseMirna(text)) return {std::move(*name)};
  if (text.size() > 400 || text.find_first_of("/,;") == Text::npos) return {};
  const bool listed = text.find_first_of(",;") != Text::npos;
  std::vector<MirnaName> names;
  for (const Text part : pieces(text, "/,;")) {
    // Only after a slash may a name be cut short.
    if (listed && !parseMirna(part)) return {};
    auto name = names.empty() ? parseMirna(part) : continuation(names.back(), part);
    if (!name) return {};
    names.push_back(std::move(*name));
  }
  return names;
}

std::optional<std::string> parseAccession(Text text) {
  if (text.size() < 9 || text.size() > 12 || !allDigits(text.substr(text.size() - 7))) return {};
  const std::string kind = fold(text.substr(0, text.size() - 7));
  if (kind != "mi" && kind != "mimat") return {};
  return sentence(kind == "mi" ? "MI" : "MIMAT", text.substr(text.size() - 7));
}

std::string speciesPrefix(Text cell) {
  if (const Text known = knownPrefix(cell); !known.empty()) return std::string(known);
  const std::string name = fold(cell);
  const Cells words = pieces(name, " ._");
  // miRBase's own rule: one letter of the genus and two of the species.
  const bool binomial = words.size() >= 2 && std::ranges::all_of(name, isAscii);
  return binomial ? sentence(words[0].substr(0, 1), words[1].substr(0, 2)) : name;
}

bool isKnownSpecies(Text cell) { return !allDigits(cell) && !knownPrefix(cell).empty(); }

std::optional<std::string> parseCid(Text text, bool bare) {
  if (text.size() > 24) return {};
  const std::string plain = fold(text);
  Text rest = plain;
  const bool marked = skipPrefix(rest, "cid") || skipPrefix(rest, "pubchem");
  // STITCH writes CIDm and CIDs.
  if (marked) takeWhile(rest, [](char letter) { return contains(":_- ms", Text(&letter, 1)); });
  takeWhile(rest, [](char letter) { return letter == '0'; });
  const auto number = readId(rest);
  if (!number || !(marked || bare)) return {};
  return sentence("CID:", *number);
}

}  // namespace mircause

#include "study/layout/header_words.hpp"

#include <set>

namespace mircause {
namespace {

constexpr std::pair<Field, Text> plainWords[] = {
    {Field::mirna, "mirna mir microrna precursor premirna maturemirna mature hairpin mirnaa mirnab"},
    {Field::disease, "disease phenotype indication disorder diagnosis trait diseasea diseaseb"},
    {Field::heading, "meshname meshterm meshheading heading preferred preferredterm descriptorname"},
    {Field::synonym, "synonym alias entryterm abbreviation"},
    // SM2miR's header has the slip.
    {Field::drug, "drug smallmolecule smallmelocule sm compound chemical molecule druga drugb"},
    {Field::cid, "cid pubchem pubchemcid drugid compoundid"},
    {Field::gene, "gene target targetgene symbol protein tf transcriptionfactor regulator"},
    {Field::term, "sideeffect adverseeffect adverseevent pathway geneset sample"},
    {Field::causality, "causality causal iscausal causative"},
    {Field::pmid, "pmid pubmed"},
    {Field::direction, "direction regulation category code expressionpattern expressionpatternofmirna"},
    {Field::species, "species organism"},
    {Field::support, "support supporttype"},
    {Field::smiles, "smiles canonicalsmiles isomericsmiles"},
    {Field::fingerprint, "fingerprint bits"},
    {Field::value, "score similarity value weight pvalue probability prediction"},
};

constexpr std::pair<Field, Text> looseWords[] = {
    {Field::causality, "caus"}, {Field::pmid, "pmid pubmed"},       {Field::disease, "disease cancer tumor"},
    {Field::drug, "drug"},      {Field::gene, "target genesymbol"}, {Field::value, "score"},
};

Field plainField(Text word) {
  for (const auto& [field, words] : plainWords) {
    if (isOneOf(word, words)) return field;
  }
  return Field::ignored;
}

}  // namespace

std::string headerWord(Text cell) {
  std::string word = fold(cell.substr(0, cell.find_first_of("([", 1)));
  std::erase_if(word, [](char letter) { return !isLower(letter); });
  return word;
}

NamedField fieldNamedBy(Text cell, bool loosely) {
  if (cell.size() > 60) return {};
  const std::string word = headerWord(cell);
  // mirna1 and mirna2 are headers, but miR-1, disease7 and GENE12 are data.
  const std::size_t digit = cell.find_first_of("0123456789");
  const bool numbered = digit < cell.find_first_of("([");
  if (numbered && !(loosely && (cell.substr(digit) == "1" || cell.substr(digit) == "2"))) return {};
  for (const Text suffix : {"", "s", "name", "names", "symbol", "id", "ids"}) {
    Text stem = word;
    if (!skipSuffix(stem, suffix)) continue;
    if (const Field field = plainField(stem); field != Field::ignored) return {field, suffix.starts_with("id")};
  }
  if (!loosely) return {};
  for (const auto& [field, words] : looseWords) {
    if (containsOneOf(fold(cell), words)) return {field, true};
  }
  return {};
}

int namedFields(const Cells& row) {
  std::set<Field> fields{Field::ignored};
  for (std::size_t column = 0; column < std::min<std::size_t>(row.size(), 60); ++column) {
    // Side by side, mirna1 and mirna2 are headers for sure.
    const bool twin = column > 0 && row[column] != row[column - 1] && hasDigit(row[column]) &&
                      headerWord(row[column]) == headerWord(row[column - 1]);
    const NamedField named = fieldNamedBy(row[column], twin);
    if (!twin || !named.weak) fields.insert(named.field);
  }
  return static_cast<int>(fields.size()) - 1;
}

bool isNameField(Field field) {
  return (field >= Field::mirna && field <= Field::term) || field == Field::smiles || field == Field::fingerprint;
}

}  // namespace mircause

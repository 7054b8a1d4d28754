#include "study/layout/roles.hpp"

#include "study/layout/fields.hpp"
#include "study/layout/header_words.hpp"
#include "study/text/numbers.hpp"

namespace mircause {
namespace {

struct RoleForm {
  std::vector<Shape> shapes;
  std::vector<Field> fields;
  Text content;
};

RoleForm formOf(Role role) {
  const std::vector pairs{Shape::records, Shape::grid, Shape::indexPairs};
  const std::vector matrix{Shape::records, Shape::grid};
  const std::vector sets{Shape::records, Shape::grid, Shape::indexPairs, Shape::sets};
  const std::vector list{Shape::records};
  switch (role) {
    case Role::associations:
    case Role::test:
      return {pairs, {Field::mirna, Field::disease}, "pairs of a miRNA and a disease"};
    case Role::drugMirna:
      return {pairs, {Field::drug, Field::mirna}, "pairs of a drug and a miRNA"};
    case Role::known:
    case Role::gold:
      return {pairs, {Field::drug, Field::disease}, "pairs of a drug and a disease"};
    case Role::similarity:
    case Role::network:
      return {matrix, {Field::mirna, Field::mirna}, "a miRNA by miRNA matrix"};
    case Role::diseaseSimilarity:
      return {matrix, {Field::disease, Field::disease}, "a disease by disease matrix"};
    case Role::drugSimilarity:
      return {matrix, {Field::drug, Field::drug}, "a drug by drug matrix"};
    case Role::scores:
      return {matrix, {Field::mirna, Field::disease}, "scores of miRNAs and diseases"};
    case Role::expression:
      return {matrix, {Field::mirna, Field::term}, "a miRNA by sample table"};
    case Role::pathways:
      return {matrix, {Field::mirna, Field::term}, "a miRNA by pathway table of p-values"};
    case Role::targets:
      return {sets, {Field::mirna, Field::gene}, "miRNAs and their target genes"};
    case Role::tfs:
      return {sets, {Field::mirna, Field::gene}, "miRNAs and their transcription factors"};
    case Role::geneSets:
      return {{Shape::records, Shape::sets}, {Field::term, Field::gene}, "gene sets as GMT"};
    case Role::fingerprints:
      return {sets, {Field::drug, Field::fingerprint}, "drugs and their fingerprints"};
    case Role::sideEffects:
      return {sets, {Field::drug, Field::term}, "drugs and their side effects"};
    case Role::drugTargets:
      return {sets, {Field::drug, Field::gene}, "drugs and their targets"};
    case Role::mirnas:
      return {list, {Field::mirna}, "a list of miRNAs"};
    case Role::diseases:
      return {list, {Field::disease}, "a list of diseases"};
    case Role::drugs:
      return {list, {Field::drug}, "a list of drugs"};
    case Role::names:
      return {list, {}, "a list of names"};
    case Role::mesh:
      return {{Shape::meshTree, Shape::meshDescriptors}, {}, "a MeSH tree file or descriptor XML"};
    case Role::ontology:
      return {{Shape::obo}, {}, "an OBO ontology"};
    case Role::synonyms:
      return {{Shape::records, Shape::obo, Shape::meshDescriptors},
              {Field::synonym, Field::heading},
              "MeSH descriptor XML, OBO, or synonyms beside their headings"};
    case Role::hairpins:
    case Role::matures:
      return {{Shape::fasta}, {}, "sequences as FASTA"};
    case Role::loci:
      return {{Shape::gff}, {}, "miRBase's GFF3"};
    case Role::aliases:
      return {{Shape::aliases}, {}, "miRBase's aliases.txt"};
  }
  return {};
}

std::optional<Entity> entityAt(Role role, std::size_t side) {
  const std::vector<Field> fields = formOf(role).fields;
  if (side >= fields.size()) return {};
  if (fields[side] == Field::mirna) return Entity::mirna;
  if (fields[side] == Field::disease) return Entity::disease;
  return fields[side] == Field::drug ? std::optional(Entity::drug) : std::nullopt;
}

bool nameHas(Text fileName, Text words) { return containsOneOf(fold(fileStem(fileName)), words); }

bool nameSaysTfs(Text fileName) {
  const std::string stem = fold(fileStem(fileName));
  const auto isTf = [](Text word) { return word == "tf" || word == "tfs"; };
  return nameHas(fileName, "transmir transcription") || std::ranges::any_of(pieces(stem, " _-./"), isTf);
}

void decide(Layout& layout, std::optional<Role> role, Text why = {}) {
  layout.role = role;
  layout.why = why.empty() && role ? sentence("it holds ", expectedContent(*role)) : std::string(why);
}

/// Drugs beside something else: diseases, side effects, targets and bits all look much alike.
void guessDrugSets(Layout& layout, Text fileName, std::optional<Role> otherwise) {
  if (nameHas(fileName, "side adverse sider")) return decide(layout, Role::sideEffects);
  if (nameHas(fileName, "finger maccs ecfp")) return decide(layout, Role::fingerprints);
  if (nameHas(fileName, "target")) return decide(layout, Role::drugTargets);
  if (otherwise == Role::known && nameHas(fileName, "gold")) return decide(layout, Role::gold);
  decide(layout, otherwise,
         otherwise ? "" : "it could hold the diseases, side effects, targets or fingerprints of drugs");
}

void guessSetsRole(Layout& layout, const SampleColumns& columns, Text fileName) {
  const auto owners = entityOf(columns[0].cells);
  const bool tfs = nameSaysTfs(fileName);
  if (owners == Entity::mirna) return decide(layout, tfs ? Role::tfs : Role::targets);
  if (owners == Entity::drug) return guessDrugSets(layout, fileName, std::nullopt);
  if (columns.size() < 3 || columns[2].kind != CellKind::mirna) return decide(layout, Role::geneSets);
  decide(layout, tfs ? std::optional(Role::tfs) : std::nullopt, tfs ? "" : "its sets of miRNAs could be of any kind");
}

/// Pairs with a score beside them may be a tool's predictions or the user's findings, and neither mistake is harmless.
void guessPairsRole(Layout& layout, const SampleColumns& columns, Text fileName) {
  const auto hasHeader = [&](Text words) {
    return std::ranges::any_of(columns,
                               [&](const SampleColumn& column) { return isOneOf(headerWord(column.header), words); });
  };
  if (!hasHeader("score probability prediction") || layout.has(Field::causality))
    return decide(layout, Role::associations);
  if (hasHeader("status rank") || nameHas(fileName, "score predict")) return decide(layout, Role::scores);
  decide(layout, std::nullopt, "its pairs with scores could be associations or another tool's predictions");
}

/// A table with miRNAs in one column.
void guessMirnaTable(Layout& layout, const SampleColumns& columns, const std::vector<int>& spare, Text fileName) {
  if (layout.has(Field::drug) || layout.has(Field::cid)) return decide(layout, Role::drugMirna);
  if (layout.has(Field::disease) || layout.has(Field::heading)) return guessPairsRole(layout, columns, fileName);
  if (layout.has(Field::gene)) {
    const bool tf = isOneOf(headerWord(columns[layout.columnOf(Field::gene)].header),
                            "tf tfs tfname transcriptionfactor regulator");
    return decide(layout, tf || nameSaysTfs(fileName) ? Role::tfs : Role::targets);
  }
  if (layout.columnOf(Field::mirna, 1) >= 0 && layout.has(Field::value)) return decide(layout, Role::similarity);
  if (spare.empty()) {
    if (layout.columnOf(Field::mirna, 1) < 0) return decide(layout, Role::mirnas);
    const auto isNumbers = [](const SampleColumn& column) { return column.kind == CellKind::number; };
    return decide(layout, std::ranges::any_of(columns, isNumbers) ? Role::similarity : Role::network);
  }
  const Cells& other = columns[spare[0]].cells;
  if (shareOf(other, looksLikeSymbol) < 0.8 || layout.has(Field::causality)) return decide(layout, Role::associations);
  if (nameSaysTfs(fileName)) return decide(layout, Role::tfs);
  if (nameHas(fileName, "target mti") || layout.has(Field::support)) return decide(layout, Role::targets);
  decide(layout, std::nullopt, "the names beside its miRNAs could be targets, transcription factors or diseases");
}

void guessRecordsRole(Layout& layout, const SampleColumns& columns, Text fileName) {
  const std::vector<int> spare = spareColumns(layout, columns);
  if (layout.has(Field::mirna)) return guessMirnaTable(layout, columns, spare, fileName);
  const auto twice = [&](Field field) { return layout.columnOf(field, 1) >= 0; };
  const auto diseaseColumns =
      std::ranges::count_if(spare, [&](int column) { return entityOf(columns[column].cells) == Entity::disease; });
  if (layout.has(Field::smiles)) return decide(layout, Role::drugs);
  if (layout.has(Field::fingerprint)) return decide(layout, Role::fingerprints);
  if (twice(Field::drug) || twice(Field::cid)) return decide(layout, Role::drugSimilarity);
  if (layout.has(Field::drug) || layout.has(Field::cid)) {
    if (layout.has(Field::gene)) return decide(layout, Role::drugTargets);
    if (layout.has(Field::term)) return decide(layout, Role::sideEffects);
    if (layout.has(Field::disease)) return decide(layout, nameHas(fileName, "gold") ? Role::gold : Role::known);
    if (diseaseColumns > 0) return guessDrugSets(layout, fileName, Role::known);
    return spare.empty() || layout.header >= 0 ? decide(layout, Role::drugs)
                                               : guessDrugSets(layout, fileName, std::nullopt);
  }
  if (layout.has(Field::synonym)) return decide(layout, Role::synonyms);
  if (layout.has(Field::term) && layout.has(Field::gene)) return decide(layout, Role::geneSets);
  const bool numbers = columns.back().kind == CellKind::number;
  if (numbers && (twice(Field::disease) || diseaseColumns == 2)) return decide(layout, Role::diseaseSimilarity);
  const auto names = std::ranges::count_if(columns, &SampleColumn::holdsNames);
  if ((layout.has(Field::disease) && diseaseColumns == 0) || (names == 1 && diseaseColumns == 1))
    return decide(layout, Role::diseases);
  if (names == 1) return decide(layout, Role::names);
  decide(layout, std::nullopt, "no column holds miRNAs, and its headers do not say what it holds");
}

}  // namespace

Text roleName(Role role) { return enumNames(role)[static_cast<int>(role)]; }
Text expectedContent(Role role) { return formOf(role).content; }
bool takes(Role role, Shape shape) { return std::ranges::count(formOf(role).shapes, shape) > 0; }
std::vector<Field> fieldsNeededBy(Role role) { return formOf(role).fields; }
std::optional<Entity> rowEntity(Role role) { return entityAt(role, 0); }
std::optional<Entity> columnEntity(Role role) { return entityAt(role, 1); }

std::string fileStem(Text fileName) {
  fileName.remove_prefix(fileName.find_last_of("/\\") + 1);
  for (std::size_t dot = 0; (dot = fileName.rfind('.')) != Text::npos && dot > 0;) {
    if (!isOneOf(fold(fileName.substr(dot + 1)), "gz zip txt tsv csv tab xlsx gmt")) break;
    fileName = fileName.substr(0, dot);
  }
  return std::string(fileName);
}

std::string viewNamedBy(Text fileName) {
  if (nameSaysTfs(fileName)) return "tfs";
  for (const auto& [view, words] : {std::pair{"sequence", "sequence"},
                                    {"expression", "expression"},
                                    {"gaussian", "gauss"},
                                    {"pathways", "pathway"},
                                    {"targets", "target"}}) {
    if (nameHas(fileName, words)) return view;
  }
  return fileStem(fileName);
}

void guessGridRole(Layout& layout, const Cells& rows, const Cells& columns, Text fileName) {
  const auto down = entityOf(rows);
  const auto across = entityOf(columns);
  const auto either = [&](Entity entity) { return down == entity || across == entity; };
  const bool links = layout.binary || layout.shape == Shape::indexPairs;
  if (down == Entity::mirna && across == Entity::mirna) return decide(layout, links ? Role::network : Role::similarity);
  if (either(Entity::mirna)) {
    if (links && (either(Entity::drug) || nameHas(fileName, "drug"))) return decide(layout, Role::drugMirna);
    if (links && nameSaysTfs(fileName)) return decide(layout, Role::tfs);
    if (links) return decide(layout, nameHas(fileName, "target") ? Role::targets : Role::associations);
    if (nameHas(fileName, "score predict")) return decide(layout, Role::scores);
    if (nameHas(fileName, "pathway pval enrich")) return decide(layout, Role::pathways);
    if (!layout.fractions || nameHas(fileName, "express")) return decide(layout, Role::expression);
    return decide(layout, std::nullopt, "its numbers from 0 to 1 could be scores, p-values or expression");
  }
  const bool square =
      std::ranges::any_of(rows, [&](Text name) { return std::ranges::count(columns, fold(name), fold) > 0; });
  if (square && (down == Entity::drug || (!down && nameHas(fileName, "drug"))))
    return decide(layout, Role::drugSimilarity);
  if (square && (down == Entity::disease || nameHas(fileName, "disease")))
    return decide(layout, Role::diseaseSimilarity);
  if (links && either(Entity::drug)) {
    return guessDrugSets(layout, fileName, either(Entity::disease) ? std::optional(Role::known) : std::nullopt);
  }
  decide(layout, std::nullopt, "its rows and columns could be miRNAs, diseases or drugs");
}

void guessRole(Layout& layout, const SampleColumns& columns, Text fileName) {
  switch (layout.shape) {
    case Shape::obo:
      return decide(layout, Role::ontology);
    case Shape::gff:
      return decide(layout, Role::loci);
    case Shape::meshTree:
    case Shape::meshDescriptors:
      return decide(layout, Role::mesh);
    case Shape::aliases:
      return decide(layout, Role::aliases);
    case Shape::sets:
      return guessSetsRole(layout, columns, fileName);
    case Shape::records:
      return guessRecordsRole(layout, columns, fileName);
    case Shape::fasta: {
      const bool longOnes =
          shareOf(columns[0].cells, [](Text line) { return line[0] != '>' && line.size() > 40; }) > 0.1;
      return longOnes ? decide(layout, Role::hairpins, "it holds sequences as long as precursors")
                      : decide(layout, Role::matures, "it holds sequences as short as mature miRNAs");
    }
    default:
      return decide(layout, std::nullopt, "it has no rows");
  }
}

}  // namespace mircause

#include "study/join/join.hpp"
#include "study/layout/roles.hpp"

namespace mircause {
namespace {

/// The distinct rows that `make` gives for a file's links, sorted. `columnsOf` finds a link's second name.
template <class Row, class Make>
std::vector<Row> distinctRows(File& file, Naming& naming, Make make,
                              const std::function<std::vector<int>(const Link&)>& columnsOf = nullptr) {
  Roster& lefts = naming.roster(*rowEntity(file.role()));
  Roster& rights = naming.roster(*columnEntity(file.role()));
  std::vector<std::pair<Row, int>> made;
  for (const Link& link : file.links.rows) {
    const std::vector<int>& rows = lefts.positions(link.left);
    const std::vector<int> columns = columnsOf ? columnsOf(link) : rights.positions(link.right);
    if (rows.empty() || columns.empty()) file.input.leaveOut(link.line, "not in the study");
    for (const int row : rows) {
      for (const int column : columns) made.emplace_back(make(link, row, column), link.line);
    }
  }
  std::ranges::sort(made);
  std::vector<Row> distinct;
  for (const auto& [row, line] : made) {
    const bool duplicate = !distinct.empty() && distinct.back() == row;
    file.input.use(line, duplicate);
    if (!duplicate) distinct.push_back(row);
  }
  return distinct;
}

template <class Row>
void mergeInto(std::vector<Row>& all, const std::vector<Row>& more) {
  all.insert(all.end(), more.begin(), more.end());
  sortDistinct(all);
}

void joinAssociations(File& file, Naming& naming, Study& study) {
  const auto rows = distinctRows<EvidenceRow>(file, naming, [&](const Link& link, int mirna, int disease) {
    return EvidenceRow{mirna, disease, link.causal || naming.options.anyAssociation, link.pmid, link.direction};
  });
  mergeInto(study.evidence.rows, rows);
  // The sheets of one file are one source.
  const std::string& name = file.input.source.name;
  auto source = std::ranges::lower_bound(study.sources, name, {}, &EvidenceSource::file);
  if (source == study.sources.end() || source->file != name) source = study.sources.insert(source, {name, {}, true});
  source->reference &= file.input.isReference();
  mergeInto(source->rows, rows);
}

void joinPlainPairs(File& file, Naming& naming, std::optional<std::vector<Pair>>& pairs) {
  if (!pairs) pairs.emplace();
  mergeInto(*pairs,
            distinctRows<Pair>(file, naming, [](const Link&, int row, int column) { return Pair{row, column}; }));
}

void joinDrugMirnas(File& file, Naming& naming, Study& study) {
  std::set<std::pair<Text, Text>> exact;
  std::set<std::pair<Text, Text>> byLocus;
  int unnumbered = 0;
  const auto mirnasOf = [&](const Link& link) {
    const Names loci = naming.lociStandingFor(link.right);
    const std::string& drug = naming.drugs.resolve(link.left).names[0];
    const std::string& mirna = naming.mirnas.resolve(link.right).names[0];
    unnumbered += file.input.layout.has(Field::cid) && !parseCid(link.left, true);
    if (naming.otherDrugs.empty() || positionIn(naming.otherDrugs, drug) >= 0) {
      if (positionIn(naming.otherMirnas, mirna) >= 0) exact.emplace(drug, mirna);
      if (!loci.empty()) byLocus.emplace(drug, mirna);
    }
    if (loci.empty()) return naming.mirnas.positions(link.right);
    std::vector<int> positions;
    for (const std::string& locus : loci) positions.push_back(positionIn(study.mirnas, locus));
    return positions;
  };
  const auto make = [](const Link& link, int drug, int mirna) {
    return DrugMirnaRow{drug, mirna, link.pmid, link.direction};
  };
  mergeInto(study.drugs.links, distinctRows<DrugMirnaRow>(file, naming, make, mirnasOf));
  if (unnumbered > 0) file.input.note(sentence("Rows without a CID, whose drug goes by its name: ", unnumbered, "."));
  if (!byLocus.empty()) {
    file.input.note(sentence("On the names of the other files, pairs that match exactly: ", exact.size(),
                             "; pairs whose miRNA matches only by locus, and is linked to its loci: ", byLocus.size(),
                             "."));
  }
}

void joinList(File& file, Naming& naming, Study& study) {
  Roster& roster = naming.roster(*rowEntity(file.role()));
  std::set<int> seen;
  for (const Link& link : file.links.rows) {
    for (const int position : roster.positions(link.left)) {
      file.input.use(link.line, !seen.insert(position).second);
      if (file.role() != Role::drugs || link.smiles.empty()) continue;
      std::string& smiles = study.drugs.info[position].smiles;
      if (!smiles.empty() && smiles != link.smiles)
        file.input.fail(link.line, quote(link.left) + " has another SMILES elsewhere. Keep one.");
      smiles = link.smiles;
    }
  }
}

}  // namespace

void joinPairs(Files& files, Naming& naming, Study& study) {
  study.evidence = {static_cast<int>(study.mirnas.size()), static_cast<int>(study.diseases.size())};
  for (const std::string& id : study.drugs.ids) study.drugs.info.push_back({naming.drugCatalog.nameOf(id)});
  for (File& file : files) {
    switch (file.role()) {
      case Role::associations:
        joinAssociations(file, naming, study);
        break;
      case Role::test:
        joinPlainPairs(file, naming, study.test);
        break;
      case Role::known:
        joinPlainPairs(file, naming, study.drugs.known);
        break;
      case Role::gold:
        joinPlainPairs(file, naming, study.drugs.gold);
        break;
      case Role::drugMirna:
        joinDrugMirnas(file, naming, study);
        break;
      case Role::mirnas:
      case Role::diseases:
      case Role::drugs:
        joinList(file, naming, study);
        break;
      default:
        break;
    }
  }
}

}  // namespace mircause

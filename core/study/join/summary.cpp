#include "study/join/join.hpp"

namespace mircause {
namespace {

class Summary {
 public:
  Summary(const Study& study, InputReport& report) : study_(study), report_(report) {}

  void coverWhere(Entity entity, const std::string& name, const std::function<bool(int)>& hasData) {
    Coverage coverage{entity, name};
    const Names& names = namesOf(entity);
    for (int position = 0; position < std::ssize(names); ++position) {
      if (!hasData(position)) coverage.missing.push_back(names[position]);
    }
    coverage.covered = static_cast<int>(names.size() - coverage.missing.size());
    report_.coverage.push_back(std::move(coverage));
  }

  void cover(Entity entity, const std::string& name, const Matrix& values) {
    coverWhere(entity, name, [&](int row) { return !values.row(row).array().isNaN().all(); });
  }

  void cover(Entity entity, const std::string& name, const Sets& sets) {
    coverWhere(entity, name, [&](int owner) { return !sets.members[owner].empty(); });
  }

  /// Returns the number of distinct links.
  int addLayer(const std::string& name, Entity down, Entity across, std::vector<Pair> links) {
    sortDistinct(links);
    const LayerSide rows = side(down, links, &Pair::row);
    const LayerSide columns = side(across, links, &Pair::column);
    const auto count = static_cast<int>(links.size());
    const double density = count / std::max(1.0, static_cast<double>(rows.count) * columns.count);
    report_.layers.push_back({name, rows, columns, count, density});
    return count;
  }

 private:
  [[nodiscard]] const Names& namesOf(Entity entity) const {
    return entity == Entity::mirna ? study_.mirnas : entity == Entity::disease ? study_.diseases : study_.drugs.ids;
  }

  [[nodiscard]] LayerSide side(Entity entity, const std::vector<Pair>& links, int Pair::* end) const {
    std::vector<int> degrees(namesOf(entity).size());
    LayerSide side{entity, static_cast<int>(degrees.size())};
    for (const Pair& link : links) {
      side.linked += degrees[link.*end] == 0;
      side.maxDegree = std::max(side.maxDegree, ++degrees[link.*end]);
    }
    side.meanDegree = static_cast<double>(links.size()) / std::max(1, side.count);
    return side;
  }

  const Study& study_;
  InputReport& report_;
};

void addCoverage(Summary& summary, const Study& study) {
  // A matrix takes the place of the view from raw data.
  const auto raw = [&](Text view) { return std::ranges::count(study.views, view, &GivenMatrix::name) == 0; };
  if (!study.sequences.empty() && raw("sequence")) {
    summary.coverWhere(Entity::mirna, "sequence", [&](int mirna) {
      return !study.sequences[mirna].precursors.empty() || !study.sequences[mirna].matures.empty();
    });
  }
  if (study.expression && raw("expression")) summary.cover(Entity::mirna, "expression", study.expression->values);
  if (study.pathways && raw("pathways")) {
    summary.cover(Entity::mirna, "pathways", study.pathways->values);
  } else if (study.geneSets && study.targets && raw("pathways")) {
    summary.cover(Entity::mirna, "pathways", *study.targets);
  }
  if (study.targets && raw("targets")) summary.cover(Entity::mirna, "targets", *study.targets);
  if (study.tfs && raw("tfs")) summary.cover(Entity::mirna, "tfs", *study.tfs);
  for (const GivenMatrix& view : study.views) summary.cover(Entity::mirna, view.name, view.values);

  if (study.ontology)
    summary.coverWhere(Entity::disease, "tree",
                       [&](int disease) { return study.ontology->termOfDisease[disease] >= 0; });
  for (const GivenMatrix& matrix : study.diseaseSimilarities)
    summary.cover(Entity::disease, matrix.name, matrix.values);

  const DrugLayer& drugs = study.drugs;
  for (const GivenMatrix& matrix : drugs.similarities) summary.cover(Entity::drug, matrix.name, matrix.values);
  for (const auto& [name, sets] : drugs.sets) summary.cover(Entity::drug, name, sets);
}

}  // namespace

void summarise(const Study& study, InputReport& report) {
  Summary summary(study, report);
  addCoverage(summary, study);

  std::vector<Pair> causal;
  std::vector<Pair> associated;
  for (const EvidenceRow& row : study.evidence.rows) {
    associated.push_back({row.mirna, row.disease});
    if (row.causal) causal.push_back(associated.back());
  }
  if (!study.sources.empty()) {
    report.causalPairs = summary.addLayer("causal", Entity::mirna, Entity::disease, causal);
    report.nonCausalPairs =
        summary.addLayer("associated", Entity::mirna, Entity::disease, associated) - report.causalPairs;
  }
  report.nothingCausal = causal.empty() && !associated.empty();
  if (report.nothingCausal)
    report.notes.emplace_back("No pair is causal. Add causal pairs, or choose to predict any association instead.");
  if (study.geneSets && !study.targets)
    report.notes.emplace_back("Gene sets only make a pathway view together with a file of targets.");

  std::vector<Pair> drugMirna;
  drugMirna.reserve(study.drugs.links.size());
  for (const DrugMirnaRow& link : study.drugs.links) drugMirna.push_back({link.drug, link.mirna});
  if (!drugMirna.empty()) summary.addLayer("drug-mirna", Entity::drug, Entity::mirna, drugMirna);
  if (study.drugs.known) summary.addLayer("known", Entity::drug, Entity::disease, *study.drugs.known);
  if (study.drugs.gold) summary.addLayer("gold", Entity::drug, Entity::disease, *study.drugs.gold);
}

}  // namespace mircause

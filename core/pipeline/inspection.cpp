#include "pipeline/inspection.hpp"

#include <algorithm>

#include "imputation/network.hpp"
#include "results/seriation.hpp"

namespace mircause {
namespace {

Matrix edgeKinds(const Mask& original, const Mask& imputed) {
  return 2 * imputed.cast<double>() - original.cast<double>();
}

NetworkSummary summariseNetwork(const Network& network, const Mask& imputed) {
  return {network.threshold, density(network.edges), density(imputed)};
}

NamedMatrix named(Entity entity, const Names& names, const Stage<Matrix>& values, const Stage<Matrix>& orderedBy) {
  if (names.empty()) throw Error(ErrorCode::input, "The files give no names to compare.");
  return {entity, &names, values, task<clusterOrder>("Clustering", orderedBy)};
}

}  // namespace

NamedMatrix inspectView(Job& job, const StudyStages& study, const Options& chosen, const std::string& view,
                        MatrixForm form) {
  if (view == "diseases" && form == MatrixForm::similarity) {
    if (!usesDiseaseSimilarity(*study, chosen)) {
      throw Error(ErrorCode::option, "Disease similarity needs a MeSH tree, an ontology or a matrix.");
    }
    const Stage<Matrix> values = diseaseSimilarity(study, chosen);
    return named(Entity::disease, study->diseases, values, values);
  }
  const Stage<Evidence> evidence = evidenceOf(study, chosen);
  const Options options = settle(job, study, evidence, chosen);
  const Stage<Mask> links = local<causalLinks>(evidence);
  if (form == MatrixForm::similarity) {
    const Stage<Matrix> values = mirnaSimilarity(study, view, links, options);
    return named(Entity::mirna, study->mirnas, values, values);
  }
  const std::vector<View> views = viewsOf(*study, options);
  const auto found = std::ranges::find(views, view, &View::name);
  if (found == views.end())
    throw Error(ErrorCode::option, "Only a miRNA view in use has a network, and " + view + " is not one.");
  const Stage<Network> network = networkOf(study, *found, links, options);
  const Stage<Mask> original = field<&Network::edges>(network);
  const Stage<Mask> shown = form == MatrixForm::imputed ? imputedNetwork(study, *found, links, options) : original;
  NamedMatrix matrix =
      named(Entity::mirna, study->mirnas, local<edgeKinds>(original, shown), local<edgeKinds>(original, original));
  matrix.network = local<summariseNetwork>(network, shown);
  return matrix;
}

std::string writeEdges(Job& job, const StudyStages& study, const Options& options, const std::string& view,
                       SheetFormat format) {
  const auto kinds = job.get(inspectView(job, study, options, view, MatrixForm::imputed).values);
  SheetWriter sheet(format);
  for (const char* title : {"source", "target", "interaction"}) sheet.text(title);
  sheet.endRow();
  for (Index source = 0; source < kinds->rows(); ++source) {
    for (Index target = source + 1; target < kinds->cols(); ++target) {
      const double there = (*kinds)(source, target), back = (*kinds)(target, source);
      if (there + back == 0) continue;
      sheet.text(study->mirnas[source]);
      sheet.text(study->mirnas[target]);
      sheet.text(there == 1 || back == 1 ? "original" : "imputed");
      sheet.endRow();
    }
  }
  return sheet.finish();
}

}  // namespace mircause

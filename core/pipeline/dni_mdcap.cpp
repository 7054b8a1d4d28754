#include "pipeline/dni_mdcap.hpp"

#include "imputation/impute.hpp"

namespace mircause {
namespace {

Smoothed smoothEdges(const Mask& edges, const Mask& labels, const SmoothingOptions& options) {
  return smooth(edges.cast<double>(), labels, options);
}

/// Without a similarity there are no edges, and the labels are the answer.
Smoothed smoothDiseases(const Matrix& similarity, const Mask& labels, const SmoothingOptions& options) {
  if (similarity.size() == 0) return {labels.cast<float>()};
  Smoothed smoothed = smooth(similarity, labels.transpose(), options);
  smoothed.scores.transposeInPlace();
  return smoothed;
}

MatrixF weighSides(const Parts<Smoothed>& sides, const std::vector<double>& factors) {
  MatrixF scores = MatrixF::Zero(sides[0]->scores.rows(), sides[0]->scores.cols());
  for (std::size_t side = 0; side < sides.size(); ++side)
    scores += static_cast<float>(factors[side]) * sides[side]->scores;
  return scores;
}

}  // namespace

Stage<Mask> imputedLabels(const Stage<Mask>& links, const Options& options, Seed seed) {
  if (!options.impute) return links;
  return task<imputeLinks>("Imputing associations", links, options.embedding, deriveSeed(seed, "associations"));
}

DniStages dniStages(const StudyStages& study, const Stage<Evidence>& training, const Options& options) {
  DniStages dni{viewsOf(*study, options), local<causalLinks>(training)};
  if (dni.views.empty()) throw Error(ErrorCode::option, "DNI-MDCAP needs at least one miRNA view.");
  dni.labels = imputedLabels(dni.links, options, options.seed);
  for (const View& view : dni.views) {
    const std::string label = "Smoothing over " + view.name;
    dni.sides.push_back(
        view.source == ViewSource::network
            ? task<smooth>(label, mirnaSimilarity(study, view.name, dni.links, options), dni.labels, options.smoothing)
            : task<smoothEdges>(label, imputedNetwork(study, view, dni.links, options), dni.labels, options.smoothing));
    dni.factors.push_back(view.weight / 2);
  }
  dni.sides.push_back(task<smoothDiseases>("Smoothing over diseases", diseaseSimilarity(study, options), dni.labels,
                                           options.smoothing));
  dni.factors.push_back(0.5);
  dni.scores = local<weighSides>(gather(dni.sides), dni.factors);
  return dni;
}

}  // namespace mircause

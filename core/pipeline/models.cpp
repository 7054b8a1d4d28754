#include "pipeline/models.hpp"

#include "pipeline/dni_mdcap.hpp"
#include "scoring/popularity.hpp"

namespace mircause {
namespace {

/// A view that is switched off takes its trait with it, such as the number of targets.
SideData assembleSide(const Names& views, const Parts<Matrix>& similarities, const Matrix& diseases, MirnaTraits traits,
                      const Names& unused) {
  for (const std::string& view : unused) traits.measures.erase(view);
  SideData side{{}, diseases.cast<float>(), std::move(traits)};
  for (std::size_t view = 0; view < views.size(); ++view) side.views[views[view]] = similarities[view]->cast<float>();
  return side;
}

MatrixF addSides(const MdcapScores& scores) { return scores.mirnaSide + scores.diseaseSide; }

}  // namespace

Options settle(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options) {
  return options.tune && options.model == Model::dniMdcap ? tuneDni(job, study, training, options).options : options;
}

Stage<SideData> sideData(const StudyStages& study, const Options& options) {
  Options byJaccard = options;
  byJaccard.setMeasure = SetMeasure::jaccard;
  Names names, unused;
  std::vector<Stage<Matrix>> similarities;
  for (const View& view : viewsOf(*study, options)) {
    if (!isSideView(view)) continue;
    names.push_back(view.name);
    similarities.push_back(mirnaSimilarity(study, view.name, Mask(), byJaccard));
  }
  for (const auto& [name, view] : options.views) {
    if (!view.use) unused.push_back(name);
  }
  return local<assembleSide>(names, gather(similarities), diseaseSimilarity(study, options),
                             study.derived<mirnaTraits>(), unused);
}

Stage<LearnedModel> learnedModel(const StudyStages& study, const Stage<Evidence>& training, const Options& options) {
  return task<trainLearned>("Learning", training, sideData(study, options), options.learned,
                            deriveSeed(options.seed, "learned"));
}

Stage<MdcapScores> mdcapSides(const StudyStages& study, const Stage<Evidence>& training, const Options& options) {
  return task<mdcapScores>("Propagating links", local<causalLinks>(training), diseaseSimilarity(study, options),
                           options.mdcap);
}

Stage<MatrixF> modelScores(Job& job, const StudyStages& study, const Stage<Evidence>& training,
                           const Options& options) {
  switch (options.model) {
    case Model::learned:
      return field<&LearnedModel::scores>(learnedModel(study, training, options));
    case Model::dniMdcap:
      return dniStages(study, training, settle(job, study, training, options)).scores;
    case Model::mdcap:
      return local<addSides>(mdcapSides(study, training, options));
    case Model::popularity:
      break;
  }
  return local<popularityScores>(local<causalLinks>(training));
}

}  // namespace mircause

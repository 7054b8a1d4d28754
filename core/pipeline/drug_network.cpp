#include "pipeline/drug_network.hpp"

#include <algorithm>
#include <functional>

#include "base/words.hpp"
#include "pipeline/prediction.hpp"
#include "similarity/gaussian.hpp"
#include "similarity/overlap.hpp"
#include "similarity/sets.hpp"
#include "similarity/wang.hpp"

namespace mircause {
namespace {

constexpr const char* gaussian = "gaussian";

/// A component, described without computing or hashing anything.
struct Offer {
  SimilarityComponent component;
  std::function<Stage<Matrix>()> similarity;
};
using Offers = std::vector<Offer>;

Matrix associatedLayer(const Evidence& evidence, bool causalOnly) {
  return linksWhere(evidence, [&](const EvidenceRow& row) { return row.causal || !causalOnly; }).cast<double>();
}

/// Causal pairs weigh 1 and others their score: the learned model's log-odds as a chance, and any other model's scaled
/// down if they go beyond 1.
Matrix predictedLayer(const Matrix& causal, const MatrixF& scores, Model model) {
  if (model == Model::learned) return causal.cwiseMax(scores.array().logistic().matrix().cast<double>());
  return causal.cwiseMax((scores / std::max(1.0F, scores.maxCoeff())).cast<double>());
}

Stage<Matrix> diseaseLayer(const DrugSetup& setup) {
  const Stage<Evidence> evidence = evidenceOf(setup.study, setup.prediction);
  const auto rows = setup.job.get(evidence);
  if (rows->rows.empty()) {
    throw Error(ErrorCode::input, "The miRNA-disease layer is empty. Add a file of miRNA-disease associations.");
  }
  const DiseaseLayer layer = setup.options.layer;
  if (layer != DiseaseLayer::all && std::ranges::none_of(rows->rows, &EvidenceRow::causal)) {
    throw Error(ErrorCode::input, "The " + nameOf(layer) +
                                      " miRNA-disease layer is empty, because no association is causal. Add causal "
                                      "pairs, or use the layer \"all\".");
  }
  Stage<Matrix> links = local<associatedLayer>(evidence, layer != DiseaseLayer::all);
  if (layer != DiseaseLayer::predicted) return links;
  return local<predictedLayer>(links, modelScores(setup.job, setup.study, evidence, setup.prediction),
                               setup.prediction.model);
}

Matrix mirnaKernel(const Matrix& layer) { return gaussianSimilarity(linksOf(layer)); }
Matrix diseaseKernel(const Matrix& layer) { return gaussianSimilarity(linksOf(layer).transpose()); }
Matrix sharedMirnas(const Matrix& layer) {
  return jaccardSimilarity({Names(layer.rows()), linkedColumns(linksOf(layer).transpose())});
}

template <auto compare>
Offer fromLayer(const DrugSetup& setup, const char* name) {
  return {{name, 0}, [&setup] { return task<compare>("Comparing known links", diseaseLayer(setup)); }};
}

Offers givenOffers(const StudyStages& study, const std::vector<GivenMatrix>& matrices) {
  Offers offers;
  for (const GivenMatrix& given : matrices) {
    offers.push_back({{given.name, 1}, [&] { return study.part(given.values); }});
  }
  return offers;
}

Offers weighed(Offers offers, const std::map<std::string, double>& weights, const std::string& entity) {
  Names names;
  for (Offer& offer : offers) {
    const auto chosen = weights.find(names.emplace_back(offer.component.name));
    if (chosen != weights.end()) offer.component.weight = chosen->second;
  }
  const auto stray =
      std::ranges::find_if(weights, [&](const auto& entry) { return std::ranges::count(names, entry.first) == 0; });
  if (stray != weights.end()) {
    throw Error(ErrorCode::option, "The " + entity + " similarity has no component \"" + stray->first + "\". It has " +
                                       joined(names) + ".");
  }
  const bool unused = std::ranges::all_of(offers, [](const Offer& offer) { return offer.component.weight == 0; });
  for (Offer& offer : offers) {
    if (unused && offer.component.name == gaussian && !weights.contains(gaussian)) offer.component.weight = 1;
  }
  return offers;
}

Offers drugOffers(const DrugSetup& setup) {
  const StudyStages& study = setup.study;
  Offers offers = givenOffers(study, study->drugs.similarities);
  for (const auto& entry : study->drugs.sets) {
    offers.push_back({{entry.first, 1},
                      [&] { return task<jaccardSimilarity>("Comparing " + entry.first, study.part(entry.second)); }});
  }
  offers.push_back({{gaussian, 0}, [&] { return local<gaussianSimilarity>(study.derived<drugMirnaLinks>()); }});
  offers = weighed(std::move(offers), setup.options.weights.drugs, "drug");
  // The kernel is made of the very links that are to be left out.
  if (setup.options.leaveOneOut) offers.back().component.weight = 0;
  return offers;
}

Offers mirnaOffers(const DrugSetup& setup) {
  // Edit distances between sets are all close to 1, which would make a walk uniform.
  Options options = setup.prediction;
  options.setMeasure = SetMeasure::jaccard;
  Offers offers;
  for (const View& view : viewsOf(*setup.study, options)) {
    if (view.name == gaussian && view.source == ViewSource::computed) {
      offers.push_back(fromLayer<mirnaKernel>(setup, gaussian));
    } else {
      offers.push_back({{view.name, 1}, [=, &setup] { return mirnaSimilarity(setup.study, view.name, {}, options); }});
    }
  }
  return weighed(std::move(offers), setup.options.weights.mirnas, "miRNA");
}

Offers diseaseOffers(const DrugSetup& setup) {
  const StudyStages& study = setup.study;
  Offers offers = givenOffers(study, study->diseaseSimilarities);
  const auto wang = [&] {
    return task<wangSimilarity>("Comparing diseases", study.part(*study->ontology), setup.prediction.diseases.decay);
  };
  if (study->ontology) offers.push_back({{"ontology", 1}, wang});
  offers.push_back(fromLayer<sharedMirnas>(setup, "shared-mirnas"));
  offers.push_back(fromLayer<diseaseKernel>(setup, gaussian));
  return weighed(std::move(offers), setup.options.weights.diseases, "disease");
}

MatrixF integrate(int size, const Parts<Matrix>& parts, const std::vector<double>& weights) {
  std::vector<const Matrix*> components;
  for (const auto& part : parts) components.push_back(part.get());
  return integrateSimilarities(size, components, weights);
}

Stage<MatrixF> integrated(const Names& names, const Offers& offers) {
  std::vector<Stage<Matrix>> parts;
  std::vector<double> weights;
  for (const Offer& offer : offers) {
    if (offer.component.weight == 0) continue;
    parts.push_back(offer.similarity());
    weights.push_back(offer.component.weight);
  }
  return local<integrate>(static_cast<int>(names.size()), gather(parts), weights);
}

DrugNetwork joinLayers(const MatrixF& drugs, const MatrixF& mirnas, const MatrixF& diseases, const Mask& drugMirna,
                       const Matrix& mirnaDisease) {
  return {drugs, mirnas, diseases, drugMirna.cast<double>(), mirnaDisease};
}

}  // namespace

Mask drugMirnaLinks(const Study& study) {
  Mask links = Mask::Zero(std::ssize(study.drugs.ids), std::ssize(study.mirnas));
  for (const DrugMirnaRow& row : study.drugs.links) links(row.drug, row.mirna) = 1;
  return links;
}

SimilarityComponents similarityComponents(const DrugSetup& setup) {
  const auto listed = [](const Offers& offers) {
    std::vector<SimilarityComponent> components;
    for (const Offer& offer : offers) components.push_back(offer.component);
    return components;
  };
  return {listed(drugOffers(setup)), listed(mirnaOffers(setup)), listed(diseaseOffers(setup))};
}

Stage<DrugNetwork> drugNetwork(const DrugSetup& setup, DrugModel model) {
  const Study& study = *setup.study;
  if (study.drugs.links.empty()) {
    throw Error(ErrorCode::input, "The drug-miRNA layer is empty. Add a file of drug-miRNA links, such as SM2miR.");
  }
  const bool walks = model == DrugModel::mirddcr;
  const bool learns = model == DrugModel::learned;
  const bool borrows = walks || learns || model == DrugModel::specific;
  return local<joinLayers>(borrows ? integrated(study.drugs.ids, drugOffers(setup)) : Stage<MatrixF>(),
                           walks ? integrated(study.mirnas, mirnaOffers(setup)) : Stage<MatrixF>(),
                           walks || learns ? integrated(study.diseases, diseaseOffers(setup)) : Stage<MatrixF>(),
                           setup.study.derived<drugMirnaLinks>(), diseaseLayer(setup));
}

}  // namespace mircause

#include "pipeline/views.hpp"

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "imputation/impute.hpp"
#include "imputation/network.hpp"
#include "similarity/gaussian.hpp"
#include "similarity/sets.hpp"
#include "similarity/wang.hpp"

namespace mircause {
namespace {

struct PaperView {
  std::string_view name;
  double threshold;
  double weight;
  const char* needs;
  bool (*computable)(const Study&);
};

constexpr std::array<PaperView, 6> paperViews{{
    {"sequence", 0.75, 0.15, "hairpin or mature sequences", [](const Study& s) { return !s.sequences.empty(); }},
    {"expression", 0.91, 0.10, "an expression table", [](const Study& s) { return s.expression.has_value(); }},
    {"gaussian", 0.30, 0.05, "associations", [](const Study&) { return true; }},
    {"pathways", 0.60, 0.25, "pathway p-values, or targets and gene sets",
     [](const Study& s) { return s.pathways || (s.targets && s.geneSets); }},
    {"targets", 0.97, 0.20, "a file of targets", [](const Study& s) { return s.targets.has_value(); }},
    {"tfs", 0.95, 0.25, "a file of transcription factors", [](const Study& s) { return s.tfs.has_value(); }},
}};

/// For a view that the paper has no threshold for.
constexpr double defaultTopPercent = 30;

const PaperView* paperView(const std::string& name) {
  const auto found = std::ranges::find(paperViews, name, &PaperView::name);
  return found == paperViews.end() ? nullptr : &*found;
}

const GivenMatrix* givenView(const Study& study, const std::string& name) {
  const auto found = std::ranges::find(study.views, name, &GivenMatrix::name);
  return found == study.views.end() ? nullptr : &*found;
}

/// The sets behind `targets` or `tfs`, where the view is computed from them.
const Sets* setsOf(const Study& study, const std::string& view) {
  if (givenView(study, view)) return nullptr;
  return view == "targets" && study.targets ? &*study.targets : view == "tfs" && study.tfs ? &*study.tfs : nullptr;
}

Names viewNames(const Study& study) {
  Names names;
  for (const PaperView& view : paperViews) {
    if (view.computable(study) || givenView(study, std::string(view.name))) names.emplace_back(view.name);
  }
  for (const GivenMatrix& view : study.views) {
    if (!paperView(view.name)) names.push_back(view.name);
  }
  return names;
}

void requireView(const Study& study, const std::string& name) {
  const Names names = viewNames(study);
  if (std::ranges::count(names, name) > 0) return;
  const PaperView* known = paperView(name);
  throw Error(ErrorCode::option, known ? "The view " + name + " needs " + known->needs + "."
                                       : "There is no view \"" + name + "\". This study has " + joined(names) + ".");
}

View withDefaults(const Study& study, const std::string& name, const ViewOptions& chosen, SetMeasure measure) {
  const GivenMatrix* given = givenView(study, name);
  const PaperView* paper = paperView(name);
  View view{name, !given ? ViewSource::computed : given->network ? ViewSource::network : ViewSource::similarity};
  view.weight = chosen.weight.value_or(paper ? paper->weight : 1.0 / paperViews.size());
  const int cuts = chosen.threshold.has_value() + chosen.topPercent.has_value();
  if (cuts > (view.source == ViewSource::network ? 0 : 1)) {
    throw Error(ErrorCode::option, cuts == 2 ? "Give the view " + name + " a threshold or a top share, not both."
                                             : "The view " + name + " is a network, so it takes no threshold.");
  }
  view.threshold = chosen.threshold;
  view.topPercent = chosen.topPercent;
  if (cuts > 0 || view.source == ViewSource::network) return view;
  // The paper's thresholds for sets are on the scale of edit distance.
  if (paper && !(setsOf(study, name) && measure == SetMeasure::jaccard)) {
    view.threshold = paper->threshold;
  } else {
    view.topPercent = defaultTopPercent;
  }
  return view;
}

Evidence unite(int mirnas, int diseases, const Parts<std::vector<EvidenceRow>>& files) {
  Evidence evidence{mirnas, diseases};
  for (const auto& rows : files) evidence.rows.insert(evidence.rows.end(), rows->begin(), rows->end());
  std::ranges::sort(evidence.rows);
  evidence.rows.erase(std::unique(evidence.rows.begin(), evidence.rows.end()), evidence.rows.end());
  return evidence;
}

/// Cell by cell, over the matrices that have data there.
Matrix meanOfGiven(const std::vector<GivenMatrix>& matrices) {
  Matrix sum = Matrix::Zero(matrices[0].values.rows(), matrices[0].values.cols()), count = sum;
  for (const GivenMatrix& matrix : matrices) {
    sum.array() += matrix.values.array().isNaN().select(0, matrix.values.array());
    count.array() += (!matrix.values.array().isNaN()).cast<double>();
  }
  return sum.cwiseQuotient(count);
}

Matrix enrichmentSimilarity(const Sets& targets, const Sets& geneSets, const PathwayOptions& options) {
  return pathwaySimilarity(pathwayEnrichment(targets, geneSets), options);
}

Network cutAt(const Matrix& similarity, double threshold) {
  return {thresholdNetwork(similarity, threshold), threshold};
}
Network cutTop(const Matrix& similarity, double percent) {
  return cutAt(similarity, topShareThreshold(similarity, percent / 100));
}
Network cutSets(const Sets& sets, double threshold) { return {setEditNetwork(sets, threshold), threshold}; }
Network anyEdge(const Matrix& weights) { return {thresholdNetwork(weights, std::numeric_limits<double>::min())}; }

}  // namespace

std::vector<View> viewsOf(const Study& study, const Options& options) {
  for (const auto& [name, chosen] : options.views) requireView(study, name);
  std::vector<View> views;
  double total = 0;
  for (const std::string& name : viewNames(study)) {
    const ViewOptions chosen = options.views.contains(name) ? options.views.at(name) : ViewOptions{};
    if (chosen.use) total += views.emplace_back(withDefaults(study, name, chosen, options.setMeasure)).weight;
  }
  if (total == 0 && !views.empty()) throw Error(ErrorCode::option, "At least one view needs a weight above 0.");
  for (View& view : views) view.weight /= total;
  return views;
}

Stage<Evidence> evidenceOf(const StudyStages& study, const Options& options) {
  if (options.omit.empty()) return study.part(study->evidence);
  Names files;
  std::vector<Stage<std::vector<EvidenceRow>>> kept;
  for (const EvidenceSource& source : study->sources) {
    files.push_back(source.file);
    if (std::ranges::count(options.omit, source.file) == 0) kept.push_back(study.part(source.rows));
  }
  for (const std::string& file : options.omit) {
    if (std::ranges::count(files, file) > 0) continue;
    throw Error(ErrorCode::option,
                file + " is not an association file of this study. Those are: " + joined(files) + ".");
  }
  return local<unite>(study->evidence.mirnas, study->evidence.diseases, gather(kept));
}

Stage<Matrix> mirnaSimilarity(const StudyStages& study, const std::string& view, const Stage<Mask>& links,
                              const Options& options) {
  if (const GivenMatrix* given = givenView(*study, view)) return study.part(given->values);
  const std::string label = "Comparing " + view;
  const auto sequencePart = [&](SequencePart part) {
    if (study->sequences.empty())
      throw Error(ErrorCode::option, "The view " + view + " needs " + paperViews[0].needs + ".");
    return task<sequenceSimilarity>("Comparing " + nameOf(part) + " sequences", study.part(study->sequences), part);
  };
  using enum SequencePart;
  for (const SequencePart part : {precursor, mature, seed}) {
    if (view == nameOf(part)) return sequencePart(part);
  }
  requireView(*study, view);
  if (view == "sequence") {
    return local<combineSequenceParts>(sequencePart(precursor), sequencePart(mature), sequencePart(seed),
                                       options.sequence);
  }
  if (view == "expression")
    return task<expressionSimilarity>(label, study.part(*study->expression), options.expressionScale);
  if (view == "gaussian") return task<gaussianSimilarity>("Comparing known links", links);
  if (const Sets* sets = setsOf(*study, view)) {
    return options.setMeasure == SetMeasure::edit ? task<setEditSimilarity>(label, study.part(*sets))
                                                  : task<jaccardSimilarity>(label, study.part(*sets));
  }
  if (study->pathways) return task<pathwaySimilarity>(label, study.part(*study->pathways), options.pathways);
  return task<enrichmentSimilarity>(label, study.part(*study->targets), study.part(*study->geneSets), options.pathways);
}

bool usesDiseaseSimilarity(const Study& study, const Options& options) {
  return options.diseases.use && (study.ontology || !study.diseaseSimilarities.empty());
}

Stage<Matrix> diseaseSimilarity(const StudyStages& study, const Options& options) {
  if (!usesDiseaseSimilarity(*study, options)) return Matrix();
  const std::vector<GivenMatrix>& given = study->diseaseSimilarities;
  if (given.size() == 1) return study.part(given[0].values);
  if (given.size() > 1) return local<meanOfGiven>(study.part(given));
  return task<wangSimilarity>("Comparing diseases", study.part(*study->ontology), options.diseases.decay);
}

Stage<Network> networkOf(const StudyStages& study, const View& view, const Stage<Mask>& links, const Options& options) {
  // Which side of a threshold an edit distance lies on is much cheaper to find than the distance.
  if (const Sets* sets = setsOf(*study, view.name); sets && view.threshold && options.setMeasure == SetMeasure::edit) {
    return task<cutSets>("Comparing " + view.name, study.part(*sets), *view.threshold);
  }
  const Stage<Matrix> similarity = mirnaSimilarity(study, view.name, links, options);
  if (view.threshold) return local<cutAt>(similarity, *view.threshold);
  return view.topPercent ? local<cutTop>(similarity, *view.topPercent) : local<anyEdge>(similarity);
}

Stage<Mask> imputedNetwork(const StudyStages& study, const View& view, const Stage<Mask>& links,
                           const Options& options) {
  Stage<Mask> edges = field<&Network::edges>(networkOf(study, view, links, options));
  if (!options.impute || view.source == ViewSource::network) return edges;
  return task<imputeNetwork>("Imputing " + view.name, edges, options.embedding,
                             deriveSeed(options.seed, "view " + view.name));
}

}  // namespace mircause

#include "pipeline/tuning.hpp"

#include <algorithm>

#include "evaluation/weight_search.hpp"
#include "pipeline/dni_mdcap.hpp"

namespace mircause {
namespace {

constexpr std::array topPercents{2.0, 5.0, 10.0, 20.0, 40.0, 70.0};
/// Each step of the sequence weights costs six embeddings.
constexpr int mostSequenceSteps = 6;

double meanOfFolds(const Parts<double>& values) {
  double sum = 0;
  for (const auto& value : values) sum += *value;
  return sum / values.size();
}

WeightSample sampleSides(const Parts<Smoothed>& sides, const Mask& roles, Seed seed) {
  std::vector<const MatrixF*> parts;
  for (const auto& side : sides) parts.push_back(&side->scores);
  return sampleParts(parts, roles, seed);
}

class Tuner {
 public:
  Tuner(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options)
      : job_(job), study_(study) {
    for (int fold = 0; fold < options.tuningFolds; ++fold) {
      const auto split =
          local<holdOutPairFold>(training, options.tuningFolds, fold, deriveSeed(options.seed, "tuning"));
      folds_.push_back({field<&Split::training>(split), local<pairRoles>(training, split, 0.0, options.seed)});
    }
  }

  double quality(const Options& options) { return *job_.get(qualityStage(options)); }

  void tuneThreshold(Options& options, const View& view) {
    std::vector<Options> candidates;
    for (const double percent : topPercents) {
      ViewOptions& changed = candidates.emplace_back(options).views[view.name];
      changed.threshold.reset();
      changed.topPercent = percent;
    }
    improve(options, candidates);
  }

  void tuneSequence(Options& options) {
    for (int step = 0; step < mostSequenceSteps; ++step) {
      const auto [precursor, mature, seed] = options.sequence;
      std::vector<Options> candidates;
      for (const Weights& next : weightNeighbours(onWeightGrid({precursor, mature, seed}), 1)) {
        candidates.emplace_back(options).sequence = {next[0], next[1], next[2]};
      }
      if (!improve(options, candidates)) return;
    }
  }

  void tuneWeights(Options& options, const std::vector<View>& views) {
    std::vector<Stage<WeightSample>> samples;
    samples.reserve(folds_.size());
    for (const Fold& fold : folds_) {
      samples.push_back(
          local<sampleSides>(gather(dniStages(study_, fold.training, options).sides), fold.roles, options.seed));
    }
    Weights start;
    for (const View& view : views) start.push_back(view.weight);
    const auto weights = job_.get(task<climbWeights>("Tuning weights", gather(samples), start));
    Options candidate = options;
    for (std::size_t view = 0; view < views.size(); ++view) candidate.views[views[view].name].weight = (*weights)[view];
    improve(options, {candidate});
  }

 private:
  struct Fold {
    Stage<Evidence> training;
    Stage<Mask> roles;
  };

  Stage<double> qualityStage(const Options& options) {
    std::vector<Stage<double>> values;
    values.reserve(folds_.size());
    for (const Fold& fold : folds_)
      values.push_back(local<foldAuroc>(dniStages(study_, fold.training, options).scores, fold.roles));
    return local<meanOfFolds>(gather(values));
  }

  /// Replaces `options` by the best candidate, if that is better.
  bool improve(Options& options, const std::vector<Options>& candidates) {
    std::vector<Stage<double>> stages{qualityStage(options)};
    for (const Options& candidate : candidates) stages.push_back(qualityStage(candidate));
    job_.require(stages);
    const auto best = std::ranges::max_element(stages, {}, [&](const auto& stage) { return *job_.get(stage); });
    if (best != stages.begin()) options = candidates[best - stages.begin() - 1];
    return best != stages.begin();
  }

  Job& job_;
  const StudyStages& study_;
  std::vector<Fold> folds_;
};

}  // namespace

Tuned tuneDni(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options) {
  Tuner tuner(job, study, training, options);
  Tuned tuned{options, {tuner.quality(options)}};
  tuned.options.tune = false;
  const std::vector<View> views = viewsOf(*study, options);
  for (const View& view : views) {
    if (view.source != ViewSource::network) tuner.tuneThreshold(tuned.options, view);
    if (view.name == "sequence" && view.source == ViewSource::computed) tuner.tuneSequence(tuned.options);
  }
  tuner.tuneWeights(tuned.options, views);
  tuned.report.after = tuner.quality(tuned.options);
  return tuned;
}

}  // namespace mircause

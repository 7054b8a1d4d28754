#pragma once

#include "pipeline/options.hpp"
#include "pipeline/study_stages.hpp"

/// Which similarities a study has, and the stages that compute them.
namespace mircause {

enum class ViewSource { computed, similarity, network };
constexpr auto enumNames(ViewSource) { return std::array{"computed", "similarity", "network"}; }

/// A miRNA view with its defaults filled in.
struct View {
  std::string name;
  ViewSource source = ViewSource::computed;
  /// The weights of a study's views add up to 1.
  double weight = 0;
  /// A network has neither of these, and any other view has one.
  std::optional<double> threshold;
  std::optional<double> topPercent;
};

/// The views in use: the paper's six in its order, then the user's own. Refuses options for a view that is not there.
std::vector<View> viewsOf(const Study& study, const Options& options);

/// The rows of all association files but those in `options.omit`.
Stage<Evidence> evidenceOf(const StudyStages& study, const Options& options);

/// The similarity of a view, or of one part of `sequence`. `links` are the training pairs, for `gaussian`.
Stage<Matrix> mirnaSimilarity(const StudyStages& study, const std::string& view, const Stage<Mask>& links,
                              const Options& options);

/// The mean of the given matrices, or else Wang's similarity. Without either, or if it is not in use, it is 0 x 0.
Stage<Matrix> diseaseSimilarity(const StudyStages& study, const Options& options);
bool usesDiseaseSimilarity(const Study& study, const Options& options);

/// The edges of a view before imputation, and the threshold that made them.
struct Network {
  Mask edges;
  std::optional<double> threshold;
};
Stage<Network> networkOf(const StudyStages& study, const View& view, const Stage<Mask>& links, const Options& options);

/// The edges after imputation, where the view and the options call for it.
Stage<Mask> imputedNetwork(const StudyStages& study, const View& view, const Stage<Mask>& links,
                           const Options& options);

}  // namespace mircause

#pragma once

#include "pipeline/tuning.hpp"
#include "pipeline/views.hpp"

/// Each model as stages from training evidence to scores. Prediction and evaluation both come through here, and a model
/// is given no evidence but `training`.
namespace mircause {

/// `options`, tuned on `training` if they ask for that and the model is DNI-MDCAP.
Options settle(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options);

/// miRNA x disease.
Stage<MatrixF> modelScores(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options);

/// Whether a view says something that the links do not. Even a Gaussian kernel that the user supplies was made from
/// links, and would show the learned model the pairs that it hides from itself in training.
inline bool isSideView(const View& view) { return view.name != "gaussian"; }

/// The side views, with sets compared by Jaccard, and the disease similarity.
Stage<SideData> sideData(const StudyStages& study, const Options& options);

Stage<LearnedModel> learnedModel(const StudyStages& study, const Stage<Evidence>& training, const Options& options);
Stage<MdcapScores> mdcapSides(const StudyStages& study, const Stage<Evidence>& training, const Options& options);

}  // namespace mircause

#pragma once

#include "pipeline/job.hpp"
#include "pipeline/options.hpp"
#include "pipeline/study_stages.hpp"

namespace mircause {

/// Mean AUROC over the inner folds. The second figure is optimistic, since the tuning chose by it.
struct TuningReport {
  double before = 0;
  double after = 0;
};

struct Tuned {
  /// With `tune` off, and the chosen values filled in.
  Options options;
  TuningReport report;
};

/// The tuning of DNI-MDCAP, by cross-validation inside `training` alone: view by view its threshold and, for the
/// sequence, the weights of its parts; then the weights of the views.
Tuned tuneDni(Job& job, const StudyStages& study, const Stage<Evidence>& training, const Options& options);

}  // namespace mircause

#include "pipeline/drug_options.hpp"

#include <limits>

namespace mircause {

std::span<const OptionRule> drugOptionRules() {
  constexpr const char* alpha = "The share of each step that follows similarities; the rest returns to known links.";
  constexpr const char* weight = "A component's weight in the integrated similarity; 0 leaves it out.";
  static constexpr OptionRule rules[] = {
      {"model", "Model", "By default learned where there are drug-disease links to learn from, and else specific."},
      {"seed", "Seed", "Decides the folds and the training of the learned model.", 0, std::numeric_limits<Seed>::max()},
      {"layer", "miRNA-disease layer", "All associations, the causal ones, or the causal ones and predicted scores."},
      {"leaveOneOut", "Leave each drug out", "Compute each drug's row without its own miRNAs."},
      {"folds", "Folds of drugs", "The learned model scores each fold from the other drugs' links; 0 for none.", 0, 50},
      {"weights.drugs.*", "Drug component", weight, 0, 1000},
      {"weights.mirnas.*", "miRNA component", weight, 0, 1000},
      {"weights.diseases.*", "Disease component", weight, 0, 1000},
      {"mirddcr.drugWalk.alpha", "Drug-miRNA walk: α", alpha, 0, 1},
      {"mirddcr.drugWalk.leftSteps", "Drug-miRNA walk: drug steps", "Steps between similar drugs.", 0, 20},
      {"mirddcr.drugWalk.rightSteps", "Drug-miRNA walk: miRNA steps", "Steps between similar miRNAs.", 0, 20},
      {"mirddcr.diseaseWalk.alpha", "miRNA-disease walk: α", alpha, 0, 1},
      {"mirddcr.diseaseWalk.leftSteps", "miRNA-disease walk: miRNA steps", "Steps between similar miRNAs.", 0, 20},
      {"mirddcr.diseaseWalk.rightSteps", "miRNA-disease walk: disease steps", "Steps between similar diseases.", 0, 20},
      {"mirddcr.normalisation", "Normalisation", "Divide a similarity by the roots of both degrees, or by columns."},
      {"specific.neighbours", "Drugs to borrow from", "A drug with no miRNAs borrows from this many.", 1, 200},
      {"specific.shrinkage", "Shrinkage", "More keeps the ranking closer to popularity.", 0.001, 100},
      {"specific.popularityPower", "Popularity power", "How much a disease's number of miRNAs counts.", 0, 2},
  };
  return rules;
}

}  // namespace mircause

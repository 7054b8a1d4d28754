#include "pipeline/options.hpp"

#include "pipeline/evaluation.hpp"

namespace mircause {

std::span<const OptionRule> optionRules() {
  // clang-format off
  static constexpr OptionRule rules[]{
      {"model", "Model", "learned trains on your study and ranks best; dni-mdcap and mdcap are the published methods; "
       "popularity only counts known links."},
      {"seed", "Seed", "The same seed gives the same numbers on every machine.", 0, 4294967295},
      {"omit", "Leave out files", "Association files whose rows the model does not see. Their names are still scored."},
      {"impute", "Impute", "DNI-MDCAP adds likely edges to each network, and likely pairs to the known ones."},
      {"tune", "Tune", "DNI-MDCAP chooses its thresholds and weights by cross-validation on the training pairs."},
      {"tuningFolds", "Tuning folds", "The folds of that cross-validation.", 2, 10},

      {"views.*.use", "Use", "Whether models read this view."},
      {"views.*.weight", "Weight", "The view's say in DNI-MDCAP. Weights are scaled to add up to 1.", 0, 1e6},
      {"views.*.threshold", "Threshold", "DNI-MDCAP joins two miRNAs that are at least this similar.", 0, 1e12},
      {"views.*.topPercent", "Top share (%)", "In place of a threshold: join this share of the most similar pairs.",
       0.001, 100},
      {"diseases.use", "Use disease similarity", "Whether models read the disease tree or matrix."},
      {"diseases.decay", "Ancestor decay", "How much an ancestor counts for each step up the disease tree.", 0, 1},
      {"sequence.precursor", "Precursor weight", "The hairpin's part in the sequence view.", 0, 1},
      {"sequence.mature", "Mature weight", "The mature sequence's part in the sequence view.", 0, 1},
      {"sequence.seed", "Seed-region weight", "The part of bases 2 to 8 in the sequence view.", 0, 1},
      {"expressionScale", "Expression scale", "log takes log(1 + x) first; as-given is for values that are already "
       "scaled; auto tells them apart."},
      {"setMeasure", "Set measure", "How DNI-MDCAP compares sets of targets and TFs: edit is the paper's distance, which "
       "mostly measures set size; jaccard measures overlap."},
      {"pathways.significance", "Pathway p-value", "A pathway is enriched for a miRNA below this p-value.", 1e-300, 1},
      {"pathways.minMirnas", "miRNAs per pathway", "A pathway counts if it is enriched for this many miRNAs.", 0, 10000},

      {"embedding.walksPerNode", "Walks per node", "Random walks that start from each node.", 1, 1000},
      {"embedding.walkLength", "Walk length", "Nodes in each walk.", 2, 200},
      {"embedding.p", "Return parameter p", "Below 1, a walk tends to step back to where it came from.", 0.001, 1000},
      {"embedding.q", "In-out parameter q", "Above 1, a walk tends to stay near where it came from.", 0.001, 1000},
      {"embedding.dimensions", "Dimensions", "The length of the vector learned for each node.", 1, 1024},
      {"embedding.window", "Window", "Nodes up to this many steps apart in a walk are drawn together.", 1, 50},
      {"embedding.negatives", "Noise nodes", "Random nodes that each node is pushed away from.", 1, 50},
      {"embedding.negativeExponent", "Noise exponent", "Noise nodes are drawn by frequency to this power.", 0, 2},
      {"embedding.subsampling", "Subsampling", "Nodes visited far more often than this share are skipped at times; 0 "
       "skips none.", 0, 1},
      {"embedding.epochs", "Epochs", "Passes over the walks.", 1, 100},
      {"embedding.learningRate", "First learning rate", "The size of the first updates.", 1e-6, 0.5},
      {"embedding.finalLearningRate", "Last learning rate", "The size of the last updates.", 0, 0.5},

      {"smoothing.fidelity", "Fidelity u", "How strongly scores are held to the known pairs, against being drawn to "
       "their neighbours'.", 0.001, 1e6},
      {"smoothing.tolerance", "Tolerance", "The solver stops once every score is proved this close to the optimum.", 1e-6, 0.1},
      {"smoothing.maxIterations", "Most iterations", "The solver gives up after so many, and says so.", 1, 100000},

      {"mdcap.propagation", "Propagation", "The share of an MDCAP score that comes from neighbours.", 0, 0.99},
      {"mdcap.mirnaWeight", "miRNA side", "The weight of MDCAP's miRNA side. The disease side has the rest.", 0, 1},

      {"learned.mirnaNeighbours", "Similar miRNAs", "The nearest miRNAs that each view contributes.", 1, 1000},
      {"learned.diseaseNeighbours", "Similar diseases", "The nearest diseases that count.", 1, 1000},
      {"learned.patternPenalty", "Pattern penalty", "Higher values trust patterns of shared links less.", 1, 1e6},
      {"learned.negatives", "Other pairs", "Pairs sampled to contrast with each causal pair.", 1, 1000},
      {"learned.favourRecent", "Favour recent findings", "Where causal rows have PMIDs, learn most from the latest."},
      {"learned.classifier.hiddenUnits", "Hidden units", "The size of each network; 0 is logistic regression.", 0, 256},
      {"learned.classifier.networks", "Networks", "Networks that are trained and averaged.", 1, 64},
      {"learned.classifier.steps", "Training steps", "Updates of each network.", 1, 100000},
      {"learned.classifier.batchSize", "Batch size", "Pairs in each update.", 1, 10000},
      {"learned.classifier.learningRate", "Learning rate", "The size of the updates.", 1e-6, 0.1},
      {"learned.classifier.linearPenalty", "Linear penalty", "Higher values keep scores nearer to popularity.", 0, 1e6},
      {"learned.classifier.networkPenalty", "Network penalty", "Higher values keep the model nearer to linear.", 0, 1e6},
  };
  // clang-format on
  return rules;
}

std::span<const OptionRule> evaluationRules() {
  // clang-format off
  static constexpr OptionRule rules[]{
      {"split", "Split", "What is held out: the test file, a random fifth, each of several folds, rows from a PMID on, "
       "or whole diseases or miRNAs. By default the test file if there is one, and else folds."},
      {"folds", "Folds", "How many parts the pairs, diseases or miRNAs are dealt into.", 2, 100},
      {"pmidBefore", "First hidden PMID", "For a time split: train on rows below this PMID.", 1, 2147483647},
      {"negativeRatio", "Negatives per positive", "Sample so many other pairs for each held-out one; 0 uses all. "
       "Sampling raises average precision. The DNI-MDCAP paper uses 5.", 0, 1e6},
      {"compare", "Other models", "Models to measure on the same split. Popularity always is."},
      {"ablations", "Ablations", "Measure again without imputation, and without each view."},
      {"replicates", "Bootstrap replicates", "Resamples behind the 95% intervals; 0 gives none.", 0, 10000},
  };
  // clang-format on
  return rules;
}

}  // namespace mircause

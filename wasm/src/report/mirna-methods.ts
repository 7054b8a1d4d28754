/** The sentences about a miRNA model and its evaluation. */
import { counted, decimals, listed, modelsIn, significant, viewTitle } from "../figures/words.ts";
import type { EvaluationReport, Model, PredictionReport } from "../generated/api.ts";
import { inSeries, type Sentences, type Sources } from "./sources.ts";
import { splitSentence } from "./verdict.ts";

function similarities(sources: Sources, { views, diseaseSimilarity, options }: PredictionReport): Sentences {
  const setMeasure = options.model === "learned" ? "jaccard" : options.setMeasure;
  const given = sources.filesOf("disease-similarity");
  return [
    views.length > 0 && `miRNAs were compared by ${inSeries(views.map(({ name }) => sources.view(name, setMeasure)))}.`,
    diseaseSimilarity &&
      `Diseases were compared by ${given.length > 0 ? `the similarity in ${sources.named(given)}` : sources.diseaseTree(options.diseases)}.`,
  ];
}

function learned(_: Sources, { options }: PredictionReport): Sentences {
  const { classifier, negatives } = options.learned;
  const networks =
    classifier.hiddenUnits > 0
      ? ` plus the mean of ${counted(classifier.networks, "neural network")} with ${counted(classifier.hiddenUnits, "hidden unit")} each`
      : "";
  return [
    `Pairs were scored in log-odds by mircause's learned model: a ridge logistic regression${networks}.`,
    "It starts from how much each miRNA and disease has been studied, and reads whatever the study holds of non-causal reports and of the links of similar and related miRNAs and diseases.",
    `It was trained on the causal pairs, each with its own causal rows hidden, against ${counted(negatives, "other pair")} sampled for each.`,
  ];
}

function dniMdcap(
  sources: Sources,
  { options, views, networks, imputed, tuning, diseaseSolver }: PredictionReport,
): Sentences {
  const { walksPerNode, walkLength, p, q, dimensions } = options.embedding;
  const settings = views.map(({ name, weight }) => {
    const threshold = networks.find(({ view }) => view === name)?.threshold;
    return `${viewTitle(name)} ${weight.toFixed(2)} (${threshold === undefined ? "network as given" : `threshold ${significant(threshold)}`})`;
  });
  const converged = networks.every(({ solver }) => solver.converged) && diseaseSolver?.converged !== false;
  return [
    `Pairs were scored with DNI-MDCAP ${sources.cite("dniMdcap")}, with view weights of ${listed(settings)}.`,
    tuning &&
      `Weights and thresholds were tuned by ${options.tuningFolds}-fold cross-validation within the training pairs.`,
    options.impute
      ? `Thresholded networks and the known pairs were imputed with node2vec ${sources.cite("node2vec")} (${walksPerNode} walks of ${walkLength} nodes from each node, p = ${p}, q = ${q}, ${dimensions} dimensions), which added ${counted(imputed, "pair")}.`
      : "Nothing was imputed.",
    `Labels were smoothed over each network under an l1 graph penalty (u = ${options.smoothing.fidelity}).`,
    !converged && "Not every smoothing converged.",
  ];
}

const MODELS: Record<Model, (sources: Sources, report: PredictionReport) => Sentences> = {
  learned,
  "dni-mdcap": dniMdcap,
  mdcap: (sources, { options: { mdcap } }) => [
    `Pairs were scored with MDCAP ${sources.cite("mdcap")}, by label propagation (rate ${mdcap.propagation}, weight of the miRNA side ${mdcap.mirnaWeight}).`,
  ],
  popularity: () => [
    "Pairs were scored by popularity: (the miRNA's causal links + 0.5) × (the disease's causal links + 0.5).",
  ],
};

export function modelSentences(sources: Sources, report: PredictionReport): Sentences {
  return [...similarities(sources, report), ...MODELS[report.options.model](sources, report)];
}

export function studySentences(sources: Sources, report?: PredictionReport): Sentences {
  const { mirnas, diseases, causalPairs, nonCausalPairs } = sources.study.report;
  const associated = report?.associated ?? nonCausalPairs;
  const counts = [
    counted(mirnas.count, "miRNA"),
    counted(diseases.count, "disease"),
    counted(report?.known ?? causalPairs, "causal pair"),
  ];
  if (associated > 0) counts.push(`${counted(associated, "pair")} reported only as associated`);
  return [...sources.associations(report?.options.omit), `The study had ${listed(counts)}.`];
}

export function evaluationSentences(sources: Sources, report: EvaluationReport): Sentences {
  const { negativeRatio, replicates } = report.options;
  const negatives = negativeRatio > 0 ? `${negativeRatio} times as many pairs sampled from those` : "all pairs";
  const results = modelsIn(report.details, report.model).map(({ model, name, measures, lower, upper }) => {
    const interval =
      lower.auroc === undefined ? "" : ` (95% interval ${decimals(lower.auroc)} to ${decimals(upper.auroc)})`;
    const paper =
      model === "mdcap" ? ` ${sources.cite("mdcap")}` : model === "dni-mdcap" ? ` ${sources.cite("dniMdcap")}` : "";
    return `${name}${paper}, AUROC ${decimals(measures.auroc)}${interval} and average precision ${decimals(measures.averagePrecision)}`;
  });
  return [
    report.model === "scores" && `The scores in ${sources.from("scores")} were evaluated.`,
    `For evaluation, ${splitSentence(report).replace(/^./, (letter) => letter.toLowerCase())}`,
    `The hidden pairs were ranked against ${negatives} never reported as causal, beside a popularity baseline that only counts known links.`,
    `The results${report.folds > 1 ? ", as means over the folds," : ""} were: ${results.join("; ")}.`,
    replicates > 0 && `Intervals are from ${counted(replicates, "bootstrap replicate")}.`,
  ];
}

/** The sentences about a drug model and its evaluation. */
import type { DrugPrediction } from "../drugs.ts";
import { counted, decimals, listed, modelsIn, whole } from "../figures/words.ts";
import type {
  BiWalkOptions,
  DrugEvaluation,
  DrugModel,
  DrugOptions,
  Role,
  SimilarityComponents,
} from "../generated/api.ts";
import { inSeries, type Sentences, type Sources } from "./sources.ts";

type Side = keyof SimilarityComponents;

const SIDES: Record<Side, string> = { drugs: "Drugs", mirnas: "miRNAs", diseases: "Diseases" };

/** The similarities that each model reads. */
const READS: Record<DrugModel, Side[]> = {
  learned: ["drugs", "diseases"],
  specific: ["drugs"],
  mirddcr: ["drugs", "mirnas", "diseases"],
  hypergeometric: [],
  popularity: [],
};

/** A drug component's items, and the files that they come from: the first kind that the study has. */
const DRUG_SETS = new Map<string, [items: string, ...roles: Role[]]>([
  ["structure", ["structure fingerprints", "fingerprints", "drugs"]],
  ["smiles", ["structure fingerprints", "drugs"]],
  ["side-effects", ["side effects", "side-effects"]],
  ["targets", ["target genes", "drug-targets"]],
]);

function component(sources: Sources, drugs: DrugPrediction, side: Side, name: string): string {
  if (side === "mirnas" || name === "gaussian") return sources.view(name, "jaccard");
  if (name === "shared-mirnas") return "the Jaccard index of their miRNAs";
  if (side === "diseases" && name === "ontology") return sources.diseaseTree(drugs.predictionOptions?.diseases);
  const [items, ...roles] = (side === "drugs" && DRUG_SETS.get(name)) || [];
  if (items) return `the Jaccard index of ${items} from ${sources.fromFirst(...roles)}`;

  const given = sources.filesOf(side === "drugs" ? "drug-similarity" : "disease-similarity");
  return given.length === 1
    ? `the similarity in ${sources.named(given)}`
    : `the similarity "${name}" of ${sources.named(given)}`;
}

function similarity(sources: Sources, drugs: DrugPrediction, side: Side): string | false {
  const used = drugs.report.components[side].filter(({ weight }) => weight > 0);
  const even = used.every(({ weight }) => weight === used[0]?.weight);
  const parts = used.map(
    ({ name, weight }) => component(sources, drugs, side, name) + (even ? "" : `, at weight ${weight}`),
  );
  return (
    used.length > 0 && `${SIDES[side]} were compared by ${used.length > 1 ? "the mean of " : ""}${inSeries(parts)}.`
  );
}

const walk = ({ alpha, leftSteps, rightSteps }: BiWalkOptions) =>
  `α = ${alpha}, ${leftSteps} left and ${rightSteps} right steps`;

const MODELS: Record<DrugModel, (sources: Sources, options: DrugOptions) => string> = {
  learned: (sources, { folds }) =>
    `Pairs were scored by mircause's learned drug model, a classifier of miRNA evidence and of the known links of similar drugs and diseases, trained on the drug-disease links in ${sources.fromFirst("known", "gold")}${folds > 0 ? `, with each of ${folds} folds of drugs scored from the others` : ""}.`,
  specific: (_, { specific: { neighbours, shrinkage, popularityPower } }) =>
    `Pairs were scored by mircause's specific model: the overlap of a drug's miRNAs with a disease's, relative to that of the average drug (shrinkage ${shrinkage}), times (the disease's miRNAs + 1) to the power ${popularityPower}. A drug without miRNAs borrowed those of up to ${counted(neighbours, "similar drug")}.`,
  mirddcr: (sources, { mirddcr: { drugWalk, diseaseWalk, normalisation } }) =>
    `Pairs were scored with miRDDCR ${sources.cite("mirddcr")}, as the product of two bi-random walks ${sources.cite("biRandomWalk")}: one between drugs and miRNAs (${walk(drugWalk)}) and one between miRNAs and diseases (${walk(diseaseWalk)}), on similarities normalised ${normalisation === "columns" ? "by columns" : "symmetrically"}.`,
  hypergeometric: (sources) =>
    `Pairs were scored by a hypergeometric test of the miRNAs that a drug and a disease share ${sources.cite("overlap")}, with the Benjamini-Hochberg correction ${sources.cite("falseDiscovery")}.`,
  popularity: () => "Pairs were scored by popularity: each disease's number of miRNAs.",
};

const LAYERS = {
  all: "The miRNA-disease layer held all associations, causal or not.",
  causal: "The miRNA-disease layer held the causal associations alone.",
  predicted: "The miRNA-disease layer held the causal associations and predicted causal scores.",
};

export function networkSentences(sources: Sources, { report, predictionOptions }: DrugPrediction): Sentences {
  const links = sources.study.report.layers.find(({ name }) => name === "drug-mirna")?.links ?? 0;
  const counts = [counted(report.drugs, "drug"), counted(report.mirnas, "miRNA"), counted(report.diseases, "disease")];
  return [
    `Drug-miRNA links were read from ${sources.accounted(sources.filesOf("drug-mirna"))}.`,
    ...sources.associations(predictionOptions?.omit),
    `The network had ${listed(counts)}, with ${counted(links, "drug-miRNA link")}.`,
    LAYERS[report.options.layer],
  ];
}

export function drugModelSentences(sources: Sources, drugs: DrugPrediction): Sentences {
  const { options, own, borrowed, withoutEvidence } = drugs.report;
  const model = options.model as DrugModel;
  return [
    ...READS[model].map((side) => similarity(sources, drugs, side)),
    MODELS[model](sources, options),
    options.leaveOneOut && "Each drug was scored without its own miRNAs.",
    `The miRNA evidence was a drug's own for ${counted(own, "drug")}, borrowed for ${whole(borrowed)} and absent for ${whole(withoutEvidence)}.`,
  ];
}

export function drugEvaluationSentences(
  sources: Sources,
  { models, folds }: DrugEvaluation,
  model?: string,
): Sentences {
  const entries = modelsIn(models, model);
  const results = entries.map(
    ({ name, measures }) => `${name}, ${decimals(measures.withinDrug)} and ${decimals(measures.auroc)}`,
  );
  const truth = sources.fromFirst("gold", "known");
  return [
    `Rankings were evaluated against the drug-disease links in ${truth}, on ${counted(entries[0]?.measures.drugsMeasured ?? 0, "drug")}.`,
    "learned" in models &&
      (folds > 0
        ? `For this the learned model scored each of ${folds} folds of drugs from the other drugs' links.`
        : "Links that the learned model trained on were not counted for any model."),
    `The mean AUROC per drug and the pooled AUROC were: ${results.join("; ")}.`,
  ];
}

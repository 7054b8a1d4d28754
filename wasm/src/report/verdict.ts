/** What an evaluation means, in plain words. */
import { capitalised, counted, decimals, isBaseline, modelsIn, modelTitle, percent, tenths } from "../figures/words.ts";
import type { DrugEvaluation, DrugMeasures, EvaluationReport, ModelAssessment } from "../generated/api.ts";

export interface Verdict {
  /** Against the baseline. */
  outcome: "better" | "unclear" | "worse";
  headline: string;
  /** The numbers behind it, and what they leave open. */
  sentences: string[];
}

/** The measures that a shortlist depends on. */
const DECIDING = ["withinDisease", "averagePrecision"] as const;
const SHORTLIST = 20;
const FEW_PAIRS = 50;
const FEW_DRUGS = 20;
/** Drug measures have no intervals. A smaller difference in mean AUROC is not called one. */
const DRUG_MARGIN = 0.02;

const subjectOf = (model: string) =>
  model === "scores"
    ? "The score file"
    : /^[A-Z][a-z]+$/.test(modelTitle(model))
      ? `The ${model} model`
      : modelTitle(model);

/** Ahead on both deciding measures, and on at least one by more than their intervals reach. */
function isAhead(one: ModelAssessment, other: ModelAssessment): boolean {
  const leads = DECIDING.every((field) => (one.measures[field] ?? 0) >= (other.measures[field] ?? 0));
  return leads && DECIDING.some((field) => (one.lower[field] ?? 0) > (other.upper[field] ?? 1));
}

const shortlistHits = (model?: ModelAssessment) => model?.hits.find(({ k }) => k === SHORTLIST);
const about = (hits: number) => Number(tenths(hits));

function hitSentences({ split, folds, options }: EvaluationReport, own: ModelAssessment, baseline?: ModelAssessment) {
  if (options.negativeRatio > 0) {
    return [
      "Negatives were sampled, which raises precision and hits. Use all pairs to see what a top 20 really holds.",
    ];
  }
  const [hits, usual] = [own, baseline].map(shortlistHits);
  if (!hits) return [];
  const beside = (field: "overall" | "perDisease") => (usual ? ` (popularity: ${about(usual[field])})` : "");
  const among = split === "mirnas" ? " among the hidden miRNAs" : "";
  return [
    `Of the ${SHORTLIST} best of all tested pairs, ${about(hits.overall)} were hidden causal pairs${folds > 1 ? " in an average fold" : ""}${beside("overall")}.`,
    `A disease's top ${SHORTLIST}${among} held ${about(hits.perDisease)} on average${beside("perDisease")}, or ${percent(hits.withinDisease)} of those that were there to find. A causal pair that nobody has reported yet counts as a miss.`,
  ];
}

/** Whether the evaluated model beats popularity, by how much, and what a top 20 held. */
export function verdictOf(report: EvaluationReport): Verdict {
  const { model, details, heldOut } = report;
  const [own, baseline] = [details[model], details.popularity] as [ModelAssessment, ModelAssessment];
  const caution = heldOut < FEW_PAIRS ? [`With only ${counted(heldOut, "hidden pair")}, these figures are rough.`] : [];
  if (model === "popularity") {
    const headline = "Popularity is the baseline: it only counts known links.";
    return { outcome: "unclear", headline, sentences: [...hitSentences(report, own), ...caution] };
  }
  const outcome = isAhead(own, baseline) ? "better" : isAhead(baseline, own) ? "worse" : "unclear";
  const trailsAtTop = (shortlistHits(own)?.overall ?? 0) < (shortlistHits(baseline)?.overall ?? 0);
  const standing = {
    better: `ranks better than popularity${trailsAtTop ? ", though not at the very top of the list" : ""}`,
    unclear:
      own.lower.auroc === undefined
        ? "cannot be told from popularity without intervals"
        : "is not clearly better or worse than popularity",
    worse: "ranks worse than popularity",
  };
  const [within, usual] = [own, baseline].map(({ measures }) => measures.withinDisease);
  const sentences = [
    within !== undefined &&
      usual !== undefined &&
      `Within a disease, it puts a hidden causal miRNA above another miRNA ${percent(within)} of the time. Popularity, which only counts known links, does so ${percent(usual)} of the time.`,
    `Its average precision is ${decimals(own.measures.averagePrecision)}, against ${decimals(baseline.measures.averagePrecision)}.`,
    ...hitSentences(report, own, baseline),
    ...caution,
  ];
  return {
    outcome,
    headline: `${subjectOf(model)} ${standing[outcome]}.`,
    sentences: sentences.filter((sentence) => sentence !== false),
  };
}

function drugOutcome(own: DrugMeasures, baseline: DrugMeasures): Verdict["outcome"] {
  const lead = own.withinDrug - baseline.withinDrug;
  return Math.abs(lead) < DRUG_MARGIN ? "unclear" : lead > 0 ? "better" : "worse";
}

const DRUG_STANDING = { better: "better than", unclear: "about as well as", worse: "worse than" };

/** Whether `model` beats its baseline, and how the models of miRNA evidence alone fare. */
export function drugVerdictOf({ models }: DrugEvaluation, model: string): Verdict {
  const measuresOf = (name: string) => models[name]?.measures as DrugMeasures;
  // The learned model has known links to count, so it must beat the stronger of two baselines.
  const learns = model === "learned" && measuresOf("prevalence").withinDrug > measuresOf("popularity").withinDrug;
  const [own, popularity, baseline] = [
    measuresOf(model),
    measuresOf("popularity"),
    measuresOf(learns ? "prevalence" : "popularity"),
  ];
  const rival = learns ? "counting each disease's known drugs" : "popularity";
  const outcome = drugOutcome(own, baseline);
  const alone = modelsIn(models).filter(
    (other) => !isBaseline(other.model) && other.model !== "learned" && other.model !== model,
  );
  const sentences = [
    `Over ${counted(own.drugsMeasured, "drug")}, its mean AUROC is ${decimals(own.withinDrug)}, where chance is 0.5.`,
    model !== "popularity" && `${capitalised(rival)} reaches ${decimals(baseline.withinDrug)}.`,
    ...alone.map(
      ({ model: name, measures }) =>
        `${subjectOf(name)}, which reads miRNA evidence alone, does ${DRUG_STANDING[drugOutcome(measures, popularity)]} popularity: ${decimals(measures.withinDrug)} against ${decimals(popularity.withinDrug)}.`,
    ),
    own.sharedTopTen > 1 && `Up to ${counted(own.sharedTopTen, "drug")} get the very same ten best diseases.`,
    own.drugsMeasured < FEW_DRUGS && "With so few drugs, these figures are rough.",
  ];
  const headline =
    model === "popularity"
      ? "Popularity is the baseline: it gives every drug the diseases with the most miRNAs."
      : `${subjectOf(model)} ranks a drug's diseases ${DRUG_STANDING[outcome]} ${rival} does.`;
  return { outcome, headline, sentences: sentences.filter((sentence) => sentence !== false) };
}

/** How pairs were hidden, as a sentence. */
export function splitSentence({ split, folds, heldOut, options }: EvaluationReport): string {
  const pairs = counted(heldOut, "causal pair");
  const whole = (things: string) =>
    `The ${things} were dealt into ${folds} folds, and all rows of each fold were hidden in turn (${pairs} in all).`;
  return {
    test: `The ${pairs} of the test file were hidden from training.`,
    fifth: `A random fifth of the causal pairs was hidden from training (${pairs}).`,
    folds: `The ${pairs} were dealt into ${folds} folds, and each fold was hidden from training in turn.`,
    time: `All rows from PMID ${options.pmidBefore} on were hidden from training (${pairs} first reported there).`,
    diseases: whole("diseases"),
    mirnas: whole("miRNAs"),
  }[split];
}

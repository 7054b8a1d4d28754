/** The tables that the report and the page both show, as text. */
import { decimals, MEASURES, modelsIn, percent, tenths, whole } from "../figures/words.ts";
import type { DrugEvaluation, DrugMeasures, EvaluationReport, Measures } from "../generated/api.ts";

/** `detail` is set smaller, under the text. */
export type TextCell = string | { text: string; detail?: string };

export interface TextTable {
  title: string;
  header: string[];
  /** The first `labelColumns` of a row are words, and the rest are numbers. By default it is one. */
  rows: TextCell[][];
  labelColumns?: number;
}

/** An evaluation's `details`, or any measures by model. Intervals are shown where there are some. */
export function measuresTable(
  details: Record<string, { measures: Measures; lower?: Measures; upper?: Measures }>,
  first?: string,
): TextTable {
  const models = modelsIn(details, first);
  const measured = MEASURES.filter(({ field }) => models.some(({ measures }) => measures[field] !== undefined));
  const rows = measured.map(({ field, title, meaning }) => [
    { text: title, detail: meaning },
    ...models.map(({ measures, lower, upper }) => ({
      text: decimals(measures[field]),
      detail: lower?.[field] === undefined ? undefined : `${decimals(lower[field])}–${decimals(upper?.[field])}`,
    })),
  ]);
  return { title: "Measures", header: ["Measure", ...models.map(({ name }) => name)], rows };
}

export function hitsTable({ details, model }: EvaluationReport): TextTable {
  const models = modelsIn(details, model);
  const cuts = (models[0]?.hits ?? []).map(({ k }, cut) => ({ k, all: models.flatMap(({ hits }) => hits[cut] ?? []) }));
  const rows = [
    ...cuts.map(({ k, all }) => [`Top ${k} of all pairs`, ...all.map(({ overall }) => tenths(overall))]),
    ...cuts.map(({ k, all }) => [
      `Top ${k} of a disease`,
      ...all.map(({ perDisease, withinDisease }) => ({
        text: tenths(perDisease),
        detail: `${percent(withinDisease)} found`,
      })),
    ]),
  ];
  return {
    title: "Hits at the top of the list",
    header: ["Hidden causal pairs in", ...models.map(({ name }) => name)],
    rows,
  };
}

const DRUG_MEASURES: [keyof DrugMeasures, string, string][] = [
  [
    "withinDrug",
    "AUROC per drug",
    "How often a drug's true disease outranks another, averaged over drugs. Chance is 0.5.",
  ],
  ["auroc", "Pooled AUROC", "The same with all drugs' pairs in one ranking."],
  ["averagePrecision", "Average precision", "How much of the top of that ranking is true links."],
  ["sharedTopTen", "Drugs sharing a top ten", "The most drugs with the very same ten best diseases. Fewer is better."],
];

export function drugMeasuresTable(evaluation: DrugEvaluation, first?: string): TextTable {
  const models = modelsIn(evaluation.models, first);
  const rows = DRUG_MEASURES.map(([field, text, detail]) => [
    { text, detail },
    ...models.map(({ measures }) => (field === "sharedTopTen" ? whole : decimals)(measures[field])),
  ]);
  return { title: "Measures of drug rankings", header: ["Measure", ...models.map(({ name }) => name)], rows };
}

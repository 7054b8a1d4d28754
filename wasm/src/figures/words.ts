/** How figures, reports and the page name things and write numbers. */
import type { Measures, PairRow } from "../generated/api.ts";

export interface MeasureInfo {
  field: keyof Measures;
  title: string;
  meaning: string;
}

export const MEASURES: MeasureInfo[] = [
  {
    field: "auroc",
    title: "AUROC",
    meaning: "How often a hidden causal pair outranks a pair that is not known to be causal. Chance is 0.5.",
  },
  {
    field: "averagePrecision",
    title: "Average precision",
    meaning: "How much of the top of the list is hidden causal pairs. Chance is their share of all pairs.",
  },
  {
    field: "withinDisease",
    title: "Within a disease",
    meaning: "The AUROC among the miRNAs of one disease, which is what a shortlist depends on.",
  },
  {
    field: "amongAssociated",
    title: "Among associated",
    meaning: "The AUROC among pairs that all have a non-causal report: can it tell cause from association?",
  },
  {
    field: "againstNonCausal",
    title: "Against non-causal",
    meaning: "The AUROC against pairs reported only as associated. It is hard on a model that reads those reports.",
  },
  {
    field: "againstUnrelated",
    title: "Against unrelated",
    meaning: "The AUROC against pairs with no report at all, which is the easiest question.",
  },
];

const MODELS = new Map([
  ["learned", "Learned"],
  ["dni-mdcap", "DNI-MDCAP"],
  ["mdcap", "MDCAP"],
  ["popularity", "Popularity"],
  ["scores", "Score file"],
  ["specific", "Specific"],
  ["mirddcr", "miRDDCR"],
  ["hypergeometric", "Hypergeometric"],
  ["prevalence", "Known drugs per disease"],
]);

export const modelTitle = (model: string) => MODELS.get(model) ?? model;

/** Baselines only count links. */
export const isBaseline = (model: string) => model === "popularity" || model === "prevalence";

/** Each model's entry with its title: `first`, then the other models, then the baselines. */
export function modelsIn<Entry>(entries: Record<string, Entry>, first?: string) {
  const place = (model: string) => (isBaseline(model) ? 2 : model === first ? 0 : 1);
  return Object.entries(entries)
    .sort(([one], [other]) => place(one) - place(other))
    .map(([model, entry]) => ({ ...entry, model, name: modelTitle(model), baseline: isBaseline(model) }));
}

const VIEWS = new Map([
  ["gaussian", "causal-link profile"],
  ["pathways", "pathway"],
  ["targets", "target-gene"],
  ["tfs", "transcription-factor"],
  ["mature", "mature-sequence"],
  ["seed", "seed-region"],
  ["diseases", "disease"],
  ["shared links", "shared-link"],
]);

/** A view as it stands before "similarity" or "network". */
export const viewTitle = (view: string) => VIEWS.get(view) ?? view;

export const drugName = (row: PairRow) => row.notes.name || row.drug;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const inEnglish = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat("en", options).format;

export const whole = inEnglish({ maximumFractionDigits: 0 });
export const tenths = (value: number) => value.toFixed(1);
export const percent = (share: number) => `${share < 0.001 ? significant(100 * share) : tenths(100 * share)}%`;
export const counted = (count: number, thing: string) => `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const withMinus = (number: string) => number.replaceAll("-", "−");

/** A measure, or a dash where there is none. */
export const decimals = (value?: number, places = 3) => (value === undefined ? "–" : withMinus(value.toFixed(places)));

/** A score, of any size, to three digits. */
export function significant(value: number): string {
  const size = Math.abs(value);
  if (size >= 100 || Number.isInteger(value)) return withMinus(whole(value));
  return withMinus(size < 0.001 ? value.toExponential(2) : value.toPrecision(3));
}

/** A difference with its sign, unless it rounds to nothing. */
export function signed(value: number, places?: number): string {
  const size = decimals(Math.abs(value), places);
  return /[1-9]/.test(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
}

/** A p-value as digits x 10^exponent, from its logarithm, since it may be too small for a number. */
export function pValue(log10P: number): { digits: string; exponent?: string } {
  if (log10P >= -3) return { digits: (10 ** log10P).toPrecision(2) };
  const exponent = Math.floor(log10P);
  const [digits = "", carry] = (10 ** (log10P - exponent)).toExponential(1).split("e");
  return { digits, exponent: withMinus(String(exponent + Number(carry))) };
}

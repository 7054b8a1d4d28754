/** A run's options as a flat list, under the paths that the command's --set takes. */
import type { DrugPrediction } from "../drugs.ts";
import type { DrugModel, DrugOptions, Model, OptionInfo, Options } from "../generated/api.ts";

export interface Setting {
  path: string;
  value: string;
  /** It has a default, and is not at it. */
  changed: boolean;
}

/** Every option with its default, as the core describes them. */
interface KnownOptions {
  options: OptionInfo[];
  drugOptions: OptionInfo[];
}

const VIEW_OPTIONS: (keyof Options)[] = ["views", "diseases", "sequence", "expressionScale", "pathways"];

/** The options that each model reads, beside its seed. */
const READ_BY: Record<Model, (keyof Options)[]> = {
  learned: [...VIEW_OPTIONS, "learned"],
  "dni-mdcap": [...VIEW_OPTIONS, "setMeasure", "impute", "tune", "tuningFolds", "embedding", "smoothing"],
  mdcap: ["diseases", "mdcap"],
  popularity: [],
};

const READ_BY_DRUG_MODEL: Record<DrugModel, (keyof DrugOptions)[]> = {
  learned: ["folds", "weights", "specific"],
  specific: ["weights", "specific"],
  mirddcr: ["weights", "mirddcr"],
  hypergeometric: [],
  popularity: [],
};

function flattened(path: string, value: unknown, known: OptionInfo[]): Setting[] {
  if (value === undefined) return [];
  if (typeof value === "object")
    return Object.entries(value ?? {}).flatMap(([key, inner]) => flattened(`${path}.${key}`, inner, known));
  const general = path.replace(/^views\..*\./, "views.*.");
  const byDefault = known.find((info) => info.path === general)?.byDefault ?? value;
  return [{ path, value: String(value), changed: byDefault !== value }];
}

const inGroups = <Holder>(holder: Holder, groups: (keyof Holder & string)[], known: OptionInfo[]) =>
  groups.flatMap((group) => flattened(group, holder[group], known));

export const settingsOf = (options: Options, known: KnownOptions) =>
  inGroups(options, READ_BY[options.model], known.options);

/** miRDDCR also reads the miRNA views, whose options are those of a prediction. */
export function drugSettingsOf(
  { report: { options }, predictionOptions = {} }: DrugPrediction,
  known: KnownOptions,
): Setting[] {
  const model = options.model as DrugModel;
  const ofViews = inGroups(predictionOptions, model === "mirddcr" ? VIEW_OPTIONS : [], known.options);
  return [
    ...inGroups(options, ["layer", "leaveOneOut", ...READ_BY_DRUG_MODEL[model]], known.drugOptions),
    ...ofViews.map((setting) => ({ ...setting, path: `prediction.${setting.path}` })),
  ];
}

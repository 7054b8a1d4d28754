/** A run's options as a flat list, under the paths that the command's --set takes. */
import type { DrugModel, DrugOptions, Model, OptionInfo, Options } from "../generated/api.ts";

export interface Setting {
  path: string;
  value: string;
  /** It has a default, and is not at it. */
  changed: boolean;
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
  const byDefault = known.find((info) => info.path === path)?.byDefault ?? value;
  return [{ path, value: String(value), changed: byDefault !== value }];
}

export const settingsOf = (options: Options, known: OptionInfo[]) =>
  READ_BY[options.model].flatMap((group) => flattened(group, options[group], known));

export const drugSettingsOf = (options: DrugOptions, known: OptionInfo[]) =>
  (["layer", "leaveOneOut", ...READ_BY_DRUG_MODEL[options.model as DrugModel]] as const).flatMap((group) =>
    flattened(group, options[group], known),
  );

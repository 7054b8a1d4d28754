/** From flags to options. The core knows their names, types and ranges, and checks them. */
import { type Command, InvalidArgumentError } from "commander";
import { type Given, MircauseError, type OptionInfo, type Options } from "../node.ts";
import { type Flags, repeated, sides } from "./inputs.ts";

const isNumber = (text: string) => text.trim() !== "" && Number.isFinite(Number(text));

export function number(text: string): number {
  if (!isNumber(text)) throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

export const list = (text: string) => text.split(",").map((item) => item.trim());

function typedValue({ kind }: OptionInfo, text: string): unknown {
  if (kind === "list") return list(text);
  if (kind === "flag" && /^(true|false)$/.test(text)) return text === "true";
  return (kind === "number" || kind === "integer") && isNumber(text) ? Number(text) : text;
}

/** Matches an option's paths, with one group per key. A "*" is any name, which may itself hold dots. */
function patternOf({ path }: OptionInfo): RegExp {
  const groups = path.split(".").map((key) => `(${key === "*" ? ".+" : key})`);
  return new RegExp(`^${groups.join("\\.")}$`);
}

/** A copy of `options` with each "path=value" applied. `known` tells which paths there are, and their types. */
export function withSettings<T extends object>(options: T, settings: string[], known: OptionInfo[]): T {
  const result = structuredClone(options);
  for (const [path, text] of settings.map((setting) => sides("set", setting))) {
    const info = known.find((candidate) => patternOf(candidate).test(path));
    if (!info) throw new MircauseError("option", `There is no option "${path}". "mircause options" lists them.`);
    const keys = patternOf(info).exec(path)?.slice(1) ?? [];
    let holder = result as Record<string, unknown>;
    for (const key of keys.slice(0, -1)) {
      if (!Object.hasOwn(holder, key)) Object.defineProperty(holder, key, { value: {}, enumerable: true });
      holder = holder[key] as Record<string, unknown>;
    }
    holder[keys.at(-1) ?? ""] = typedValue(info, text);
  }
  return result;
}

/** Those of the flags `names` that were given, as settings of the same name. */
export const settingsOf = (flags: Flags, ...names: string[]) =>
  names.filter((name) => flags[name] !== undefined).map((name) => `${name}=${flags[name]}`);

export function addModelFlags(command: Command): void {
  command
    .optionsGroup("Model:")
    .option("--model <name>", "learned (the default), dni-mdcap, mdcap or popularity")
    .option("--no-impute", "DNI-MDCAP without imputation")
    .option("--tune", "tune DNI-MDCAP's thresholds and weights on the training pairs")
    .option("--weight <view=number>", "a view's weight in DNI-MDCAP", repeated)
    .option("--threshold <view=number>", "a view's threshold, or with % the top share of its pairs", repeated)
    .option("--set <option=value>", 'any option that "mircause options" lists', repeated);
}

export function modelOptionsOf(flags: Flags, saved: Given<Options>, known: OptionInfo[]): Given<Options> {
  const options = structuredClone(saved);
  const settings = [...settingsOf(flags, "model", "seed", "tune"), ...(flags.impute === false ? ["impute=false"] : [])];
  const perView = (flag: string) => ((flags[flag] ?? []) as string[]).map((value) => sides(flag, value));
  for (const [view, weight] of perView("weight")) settings.push(`views.${view}.weight=${weight}`);
  for (const [view, cut] of perView("threshold")) {
    delete options.views?.[view]?.threshold;
    delete options.views?.[view]?.topPercent;
    settings.push(`views.${view}.${cut.endsWith("%") ? `topPercent=${cut.slice(0, -1)}` : `threshold=${cut}`}`);
  }
  return withSettings(options, [...settings, ...((flags.set ?? []) as string[])], known);
}

/** Reads and replaces one option inside nested settings. Keys may be names from the user's data. */
import type { Signal } from "@preact/signals";
import type { OptionInfo } from "mircause";

type Settings = Record<string, unknown>;

export const keysOf = ({ path }: OptionInfo) => path.split(".");

export function valueAt(settings: unknown, keys: string[]): unknown {
  return keys.reduce<unknown>(
    (holder, key) => (holder && Object.hasOwn(holder, key) ? (holder as Settings)[key] : undefined),
    settings,
  );
}

/** A copy with `value` at `keys`. Undefined removes the option, and any group that it leaves empty. */
export function withValue<T extends object>(settings: T, [key = "", ...deeper]: string[], value: unknown): T {
  const inner = deeper.length > 0 ? withValue(valueAt(settings, [key]) ?? {}, deeper, value) : value;
  const isEmpty = deeper.length > 0 ? Object.keys(inner as object).length === 0 : inner === undefined;
  const entries = Object.entries({ ...settings, [key]: inner });
  return Object.fromEntries(entries.filter(([name]) => name !== key || !isEmpty)) as T;
}

/** Sets some of a signal's fields. Undefined removes one. */
export function change<T extends object>(target: Signal<T>, fields: Partial<T>): void {
  target.value = withFields(target.value, fields);
}

export function withFields<T extends object>(settings: T, fields: Partial<T>): T {
  return Object.entries(fields).reduce((all, [key, value]) => withValue(all, [key], value), settings);
}

/** `list` with or without `item`. */
export const toggled = <T>(list: T[], item: T, wanted: boolean) => [
  ...list.filter((other) => other !== item),
  ...(wanted ? [item] : []),
];

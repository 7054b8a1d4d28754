/** Reads and replaces one option inside nested settings. Keys may be names from the user's data. */
import type { OptionInfo } from "mircause";

type Settings = Record<string, unknown>;

/** `name` takes the place of the "*" in a path such as "views.*.weight". */
export const keysOf = ({ path }: OptionInfo, name = "") => path.split(".").map((key) => (key === "*" ? name : key));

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

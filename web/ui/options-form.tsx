/** Forms for the core's options. Their labels, help, defaults and ranges come from `engine.describe()`. */
import type { Signal } from "@preact/signals";
import type { OptionGroup, OptionInfo } from "mircause";
import { engine } from "../state/engine.ts";
import { keysOf, valueAt, withValue } from "../state/paths.ts";
import { useAsync } from "./async.tsx";
import { Check, type Choice, NumberInput, Select, TextInput } from "./controls.tsx";

/** Empty until the engine has answered. */
export function useOptionInfo(group: OptionGroup): OptionInfo[] {
  return useAsync(() => engine.value.describe(group), [group, engine.value]).value ?? [];
}

interface OptionProps<T> {
  info: OptionInfo;
  settings: Signal<T>;
}

export function OptionField<T extends object>({ info, settings }: OptionProps<T>) {
  const { label, help, kind, least, most, choices } = info;
  const byDefault = info.byDefault ?? undefined;
  const keys = keysOf(info);
  const value = valueAt(settings.value, keys) ?? byDefault;
  const onChange = (next: unknown) => {
    settings.value = withValue(settings.value, keys, next === byDefault ? undefined : next);
  };
  const field = { label, help, onChange };
  if (kind === "flag") return <Check {...field} value={value === true} />;
  if (kind === "choice") {
    const automatic: Choice<unknown>[] = byDefault === undefined ? [[undefined, "automatic"]] : [];
    return (
      <Select {...field} value={value} choices={[...automatic, ...choices.map((name) => [name, name] as const)]} />
    );
  }
  if (kind === "text") return <TextInput {...field} value={String(value ?? "")} />;
  const range = { min: least, max: most, step: kind === "integer" ? 1 : undefined };
  return <NumberInput {...field} {...range} value={value as number} placeholder={String(byDefault ?? "")} />;
}

interface FormProps<T> {
  group: OptionGroup;
  settings: Signal<T>;
  /** Paths, or their beginnings: "embedding" is every "embedding.…". Lists and paths with "*" need forms of their own. */
  paths: string[];
}

export function OptionsForm<T extends object>({ group, settings, paths }: FormProps<T>) {
  const all = useOptionInfo(group).filter(({ kind, path }) => kind !== "list" && !path.includes("*"));
  const shown = paths.flatMap((start) => all.filter(({ path }) => `${path}.`.startsWith(`${start}.`)));
  return (
    <div class="fields">
      {shown.map((info) => (
        <OptionField key={info.path} info={info} settings={settings} />
      ))}
    </div>
  );
}

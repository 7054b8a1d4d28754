/** Labelled form controls. Each takes a `value` and calls `onChange` with the next. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ControlProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  help?: ComponentChildren;
  /** The label is for screen readers alone, as in a table. */
  bare?: boolean;
  disabled?: boolean;
}

/** [value, label]. */
export type Choice<T> = readonly [T, string];

export interface Card<T> {
  choice: T;
  title: string;
  text: string;
  disabled?: boolean;
}

type FieldProps = Pick<ControlProps<unknown>, "label" | "help" | "bare" | "disabled">;
type Wiring = { id: string; disabled?: boolean; autocomplete: "off"; "aria-describedby"?: string };

/** A label and a line of help around any control, which spreads the wiring that it is given. */
export function Field({ children, ...field }: FieldProps & { children: (wiring: Wiring) => ComponentChildren }) {
  const { label, help, bare, disabled } = field;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      {children({ id, disabled, autocomplete: "off", "aria-describedby": help ? `${id}-help` : undefined })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function Check({ label, value, onChange, help, bare, disabled }: ControlProps<boolean>) {
  const id = useId();
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={help ? `${id}-help` : undefined}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function Select<T>({ value, onChange, choices, ...field }: ControlProps<T> & { choices: readonly Choice<T>[] }) {
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          {...wiring}
          onChange={(event) => onChange((choices[event.currentTarget.selectedIndex] as Choice<T>)[0])}
        >
          {choices.map(([choice, text], index) => (
            <option key={index} selected={choice === value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few short choices side by side. */
export function Segmented<T>({ label, value, onChange, choices }: ControlProps<T> & { choices: readonly Choice<T>[] }) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={String(choice)}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {text}
        </label>
      ))}
    </div>
  );
}

type TextProps = ControlProps<string> & {
  placeholder?: string;
  type?: "text" | "search";
  autofocus?: boolean;
  /** Call `onChange` when the user has finished, not at each keystroke. */
  lazy?: boolean;
};

/** Shows `text` in an input, unless the user is in the middle of typing there. */
const showWhenLeft = (text: string) => (input: HTMLInputElement | null) => {
  if (input && input !== document.activeElement) input.value = text;
};

export function TextInput({ value, onChange, placeholder, type = "text", autofocus, lazy, ...field }: TextProps) {
  const take = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value);
  const binding = lazy ? { ref: showWhenLeft(value), onChange: take } : { value, onInput: take };
  return (
    <Field {...field}>
      {(wiring) => <input {...wiring} {...binding} {...{ placeholder, autofocus }} type={type as "text"} />}
    </Field>
  );
}

type Range = { min?: number; max?: number; step?: number };
type NumberProps = ControlProps<number | undefined> & Range & { placeholder?: string };

/** Empty is undefined. A number out of range is not taken: the browser says why, and the last value comes back. */
export function NumberInput({ value, onChange, min, max, step, placeholder, ...field }: NumberProps) {
  const commit = (input: HTMLInputElement) => {
    if (input.reportValidity()) onChange(input.value === "" ? undefined : input.valueAsNumber);
  };
  const restore = (input: HTMLInputElement) => {
    if (!input.validity.valid) input.value = String(value ?? "");
  };
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ min, max, placeholder }}
          type="number"
          step={step ?? "any"}
          ref={showWhenLeft(String(value ?? ""))}
          onChange={(event) => commit(event.currentTarget)}
          onBlur={(event) => restore(event.currentTarget)}
        />
      )}
    </Field>
  );
}

type SliderProps = ControlProps<number> & Range & { format?: (value: number) => string };

export function Slider({ value, onChange, min = 0, max = 1, step = 0.01, format = String, ...field }: SliderProps) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div class="slider">
          <input
            {...wiring}
            {...{ min, max, step, value }}
            type="range"
            aria-valuetext={format(value)}
            onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{format(value)}</span>
        </div>
      )}
    </Field>
  );
}

/** One of a few choices that each need a sentence. */
export function Cards<T extends string>({ label, value, onChange, cards }: ControlProps<T> & { cards: Card<T>[] }) {
  const name = useId();
  return (
    <div class="cards" role="radiogroup" aria-label={label}>
      {cards.map(({ choice, title, text, disabled }) => (
        <label key={choice} class="card">
          <input
            type="radio"
            {...{ name, disabled }}
            aria-label={title}
            aria-describedby={`${name}-${choice}`}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <strong>{title}</strong>
          <small id={`${name}-${choice}`}>{text}</small>
        </label>
      ))}
    </div>
  );
}

import type { Control, Entity } from "mircause";
import { useLayoutEffect, useState } from "preact/hooks";
import { ENTITIES } from "../data/words.ts";
import { useAsync } from "../ui/async.tsx";
import { type Choice, Field } from "../ui/controls.tsx";
import { nearNames } from "../ui/near-names.ts";
import { nameOf } from "./columns.tsx";
import type { AnyQuery, PairSource } from "./view.ts";

const MOST_OFFERED = 100;

/** The core's search, which knows mature names and drug names, as [id, name]: whole names first, near ones if need be. */
export async function findNames(source: PairSource, entity: Entity, text: string, control: Control) {
  const search = async (query: AnyQuery): Promise<Choice<string>[]> => {
    const { rows } = await source.query({ ...query, top: 1, topPer: entity, sort: entity }, control);
    return rows.map((row) => [row[entity], nameOf(row, entity)]);
  };
  const sought = { [entity]: text, limit: MOST_OFFERED };
  const found = new Map([...(await search({ ...sought, exact: true })), ...(await search(sought))]);
  if (found.size > 0) return [...found].slice(0, MOST_OFFERED);
  const idOf = new Map((await search({})).map(([id, name]) => [name, id]));
  return nearNames([...idOf.keys()], text, 8).map((name): Choice<string> => [idOf.get(name) as string, name]);
}

interface PickerProps {
  source: PairSource;
  entity: Entity;
  /** The chosen name, as it is shown. */
  shown: string;
  onChange: (id: string) => void;
}

/** A combo box over the names of a table. */
export function NamePicker({ source, entity, shown, onChange }: PickerProps) {
  // Undefined while the list is closed.
  const [text, setText] = useState<string>();
  const [active, setActive] = useState(0);
  const [entered, setEntered] = useState(false);
  const found = useAsync(
    async (control) => (text === undefined ? [] : findNames(source, entity, text, control)),
    [source, entity, text],
  );
  const choices = found.value ?? [];
  const open = text !== undefined;

  const search = (sought: string | undefined) => {
    setText(sought);
    setActive(0);
    setEntered(false);
  };
  const pick = (choice?: Choice<string>) => {
    if (choice) onChange(choice[0]);
    search(undefined);
  };
  // Enter may come before the answer to what was typed.
  useLayoutEffect(() => {
    if (entered && !found.pending) pick(choices[active]);
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) event.preventDefault();
    if (step && !open) search("");
    else if (step) setActive(Math.max(0, Math.min(choices.length - 1, active + step)));
    else if (event.key === "Enter" && open) setEntered(true);
    else if (event.key === "Escape") search(undefined);
  };

  return (
    <div class="picker">
      <Field bare label={ENTITIES[entity].title}>
        {(wiring) => (
          <>
            <input
              {...wiring}
              type="text"
              role="combobox"
              aria-autocomplete="list"
              aria-expanded={open}
              aria-controls={`${wiring.id}-list`}
              aria-activedescendant={open && choices[active] ? `${wiring.id}-${active}` : undefined}
              value={text ?? shown}
              placeholder={`Search ${ENTITIES[entity].many}`}
              onClick={() => open || search("")}
              onInput={(event) => search(event.currentTarget.value)}
              onBlur={() => entered || search(undefined)}
              onKeyDown={onKeyDown}
            />
            <div
              id={`${wiring.id}-list`}
              role="listbox"
              aria-label={ENTITIES[entity].many}
              hidden={!open}
              tabIndex={-1}
              aria-busy={open && found.pending}
              onMouseDown={(event) => event.preventDefault()}
            >
              {choices.map((choice, index) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the keys go to the input
                <div
                  key={choice[0]}
                  id={`${wiring.id}-${index}`}
                  role="option"
                  tabIndex={-1}
                  aria-selected={index === active}
                  ref={index === active ? keepInView : undefined}
                  onClick={() => pick(choice)}
                >
                  {choice[1]}
                </div>
              ))}
              {choices.length === 0 && !found.pending && <small>No {ENTITIES[entity].one} matches.</small>}
              {choices.length === MOST_OFFERED && <small>Type to find the others.</small>}
            </div>
          </>
        )}
      </Field>
    </div>
  );
}

function keepInView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

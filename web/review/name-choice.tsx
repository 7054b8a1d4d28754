import type { Entity, NameReport } from "mircause";
import { useState } from "preact/hooks";
import { ENTITIES, listOf } from "../data/words.ts";
import { studyOptions } from "../state/inputs.ts";
import { valueAt, withValue } from "../state/paths.ts";
import { lastReport } from "../state/study.ts";
import { TextInput } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { nearNames } from "../ui/near-names.ts";

export type Name = NameReport & { entity: Entity };

const LEAVE_OUT = "";

const keysOf = ({ entity, typed }: Name) => ["choices", listOf(entity), typed];

export const choiceFor = (name: Name) => valueAt(studyOptions.value, keysOf(name)) as string | undefined;

function choose(name: Name, choice: string | undefined): void {
  studyOptions.value = withValue(studyOptions.value, keysOf(name), choice);
}

function OtherName({ name, onClose }: { name: Name; onClose: () => void }) {
  const [text, setText] = useState("");
  const known = [...new Set(lastReport.value?.[listOf(name.entity)].names.flatMap(({ became }) => became))];
  const take = (choice: string) => {
    choose(name, choice);
    onClose();
  };
  return (
    <Dialog title={`Another name for ${name.typed}`} onClose={onClose}>
      <TextInput
        autofocus
        label="Name"
        help={`Type to search the study's ${ENTITIES[name.entity].many}. A name that is not among them becomes a new one.`}
        value={text}
        onChange={setText}
      />
      <div class="row">
        {nearNames(known, text, 8).map((near) => (
          <button key={near} type="button" class="small" onClick={() => take(near)}>
            Use {near}
          </button>
        ))}
      </div>
      <button type="button" class="primary" disabled={text.trim() === ""} onClick={() => take(text.trim())}>
        Use what I typed
      </button>
    </Dialog>
  );
}

/** What can be done about one typed name. The choice in force is pressed, and pressing it again undoes it. */
export function NameChoice({ name }: { name: Name }) {
  const [asking, setAsking] = useState(false);
  const chosen = choiceFor(name);
  const offers = new Map(name.alternatives.map((other) => [other, `Use ${other}`]));
  if (chosen) offers.set(chosen, chosen === name.typed ? "Keep" : `Use ${chosen}`);
  else if (name.needsLook && name.became.length === 1) offers.set(name.became[0] as string, "Keep");
  else if (!name.became.includes(name.typed)) offers.set(name.typed, "Keep as typed");
  offers.set(LEAVE_OUT, "Leave out");
  return (
    <fieldset class="row name-choice" aria-label={`Choices for ${name.typed}`}>
      {[...offers].map(([choice, label]) => (
        <button
          key={choice}
          type="button"
          class={name.alternatives.includes(choice) || choice === chosen ? "small" : "small quiet"}
          aria-pressed={choice === chosen}
          onClick={() => choose(name, choice === chosen ? undefined : choice)}
        >
          {label}
        </button>
      ))}
      <button type="button" class="small quiet" onClick={() => setAsking(true)}>
        Other…
      </button>
      {asking && <OtherName name={name} onClose={() => setAsking(false)} />}
    </fieldset>
  );
}

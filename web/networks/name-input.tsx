import { useId, useMemo, useState } from "preact/hooks";
import { Field } from "../ui/controls.tsx";

interface NameProps {
  label: string;
  names: string[];
  help?: string;
  /** Undefined while the text is none of the names. */
  onChange: (name: string | undefined) => void;
}

/** A text field that completes one of the names. */
export function NameInput({ label, names, help, onChange }: NameProps) {
  const id = useId();
  const [unknown, setUnknown] = useState(false);
  const list = useMemo(() => names.map((name) => <option key={name} value={name} />), [names]);
  const nameIn = ({ value }: HTMLInputElement) =>
    names.find((name) => name.toLowerCase() === value.trim().toLowerCase());
  return (
    <Field label={label} help={unknown ? "The study has no such name." : help}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            type="text"
            list={id}
            spellcheck={false}
            onInput={({ currentTarget }) => {
              setUnknown(false);
              onChange(nameIn(currentTarget));
            }}
            onChange={({ currentTarget }) => setUnknown(currentTarget.value !== "" && !nameIn(currentTarget))}
          />
          <datalist id={id}>{list}</datalist>
        </>
      )}
    </Field>
  );
}

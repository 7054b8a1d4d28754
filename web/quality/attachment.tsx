import type { Role, Study } from "mircause";
import { engine } from "../state/engine.ts";
import { files } from "../state/inputs.ts";
import { runTask } from "../state/task.ts";
import { Field } from "../ui/controls.tsx";
import { bytes } from "../ui/format.ts";

export const fileOf = (study: Study, role: Role) => study.report.files.find((file) => file.role === role)?.file;

interface AttachmentProps {
  study: Study;
  kind: Role;
  label: string;
  help: string;
  /** Called when a file has been added or removed. */
  onChange?: (present: boolean) => void;
}

/** Adds one file of a given role to the study, or shows the one that it has. */
export function Attachment({ study, kind, label, help, onChange }: AttachmentProps) {
  const name = fileOf(study, kind);
  const add = (file: File) =>
    runTask(`Reading ${file.name}`, async () => {
      const { fileBytes } = (await engine.value.about()).limits;
      if (file.size > fileBytes) throw new Error(`${file.name} is larger than the limit of ${bytes(fileBytes)}.`);
      if (files.value.some((other) => other.name === file.name))
        throw new Error(`The study has a file named ${file.name} already.`);
      return { name: file.name, data: new Uint8Array(await file.arrayBuffer()), role: kind };
    }).then((added) => {
      if (!added) return;
      files.value = [...files.value, added];
      onChange?.(true);
    });
  const remove = () => {
    files.value = files.value.filter((file) => file.name !== name);
    onChange?.(false);
  };
  if (name) {
    return (
      <div class="attachment">
        <span>
          {label}: <strong>{name}</strong>
        </span>
        <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={remove}>
          Remove
        </button>
      </div>
    );
  }
  return (
    <Field label={label} help={help}>
      {({ autocomplete: _, ...wiring }) => (
        <input
          {...wiring}
          type="file"
          onChange={({ currentTarget }) => currentTarget.files?.[0] && add(currentTarget.files[0])}
        />
      )}
    </Field>
  );
}

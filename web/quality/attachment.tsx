import type { Role, Study } from "mircause";
import { contentOf, freeName, removeFiles } from "../data/add-files.ts";
import { files } from "../state/inputs.ts";
import { runTask } from "../state/task.ts";
import { Field } from "../ui/controls.tsx";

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
  const add = (chooser: HTMLInputElement) => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    runTask(`Reading ${file.name}`, async () => {
      const { data } = await contentOf(file);
      files.value = [...files.value, { name: freeName(file.name), data, role: kind }];
      onChange?.(true);
    });
  };
  const remove = () => {
    removeFiles((file) => file.name === name);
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
        <input {...wiring} type="file" onChange={({ currentTarget }) => add(currentTarget)} />
      )}
    </Field>
  );
}

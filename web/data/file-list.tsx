import type { InputFile, Role, SheetPreview } from "mircause";
import { engine } from "../state/engine.ts";
import { study } from "../state/study.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { type Choice, Select } from "../ui/controls.tsx";
import { bytes } from "../ui/format.ts";
import { Badge } from "../ui/layout.tsx";
import { changeFile, previewed, removeFiles } from "./add-files.ts";
import { FileDetails } from "./file-details.tsx";
import { choicesOf, ROLES } from "./words.ts";

/** The chosen sheet, or else the first that holds data. */
function shownSheet({ sheet }: InputFile, sheets: SheetPreview[] = []): SheetPreview | undefined {
  const holdsData = ({ role, needsNames }: SheetPreview) => needsNames || (role && role !== "names");
  return sheets.find((other) => other.sheet === sheet) ?? sheets.find(holdsData) ?? sheets[0];
}

function FileRow({ file }: { file: InputFile }) {
  const open = previewed.value === file.name;
  const wanted = open || !file.role;
  const preview = useAsync(async () => (wanted ? engine.value.preview(file) : undefined), [file, wanted, engine.value]);
  const sheet = shownSheet(file, preview.value);
  // Some roles follow from the other files, so the study knows best.
  const read = study.value?.report.files.find((report) => report.file === file.name);
  const guess = file.role ? undefined : (read?.role ?? sheet?.role);
  const unclear = !file.role && !guess && !preview.pending;
  const automatic = guess ? `${ROLES[guess]} (recognised)` : unclear ? "Choose what it is" : "Recognise it";
  const choices: Choice<Role | undefined>[] = [[undefined, automatic], ...choicesOf(ROLES)];
  const toggle = () => {
    previewed.value = open ? undefined : file.name;
  };
  return (
    <li aria-busy={preview.pending}>
      <div class="file">
        <div>
          <strong>{file.name}</strong>{" "}
          {unclear && (
            <Badge kind="warning">{preview.error ? "unreadable" : sheet?.needsNames ? "needs names" : "unclear"}</Badge>
          )}
          <small>
            {[bytes(file.data.length), file.view, !file.role && (read ?? sheet)?.why].filter(Boolean).join(" · ")}
          </small>
        </div>
        <Select
          bare
          label={`What ${file.name} is`}
          value={file.role}
          choices={choices}
          onChange={(role) => changeFile(file, { role })}
        />
        <div>
          <button type="button" class="quiet" aria-expanded={open} aria-label={`Preview ${file.name}`} onClick={toggle}>
            Preview
          </button>
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${file.name}`}
            onClick={() => removeFiles((other) => other === file)}
          >
            Remove
          </button>
        </div>
      </div>
      {open && (
        <Await state={preview}>{(sheets) => sheets && sheet && <FileDetails {...{ file, sheets, sheet }} />}</Await>
      )}
    </li>
  );
}

export function FileList({ files }: { files: InputFile[] }) {
  return (
    <ul class="files">
      {files.map((file) => (
        <FileRow key={file.name} file={file} />
      ))}
    </ul>
  );
}

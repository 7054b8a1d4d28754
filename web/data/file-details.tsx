/** A file's first rows, with the controls that correct how it is read. */
import type { Field, InputFile, SheetPreview } from "mircause";
import { files } from "../state/inputs.ts";
import { Check, type Choice, NumberInput, Select, TextInput } from "../ui/controls.tsx";
import { counted } from "../ui/format.ts";
import { Scroller } from "../ui/table.tsx";
import { addFiles, changeFile, freeName } from "./add-files.ts";
import { choicesOf, FIELDS } from "./words.ts";

const MOST_LINES = 8;

interface Previewed {
  file: InputFile;
  sheets: SheetPreview[];
  sheet: SheetPreview;
}

/** Columns and a header line belong to one sheet, so choosing them chooses it. */
function changeLayout({ file, sheets, sheet }: Previewed, settings: Partial<InputFile>) {
  changeFile(file, { ...settings, ...(sheets.length > 1 && { sheet: sheet.sheet }) });
}

function FirstRows(previewed: Previewed) {
  const { columns, headerLine, firstRows, lines } = previewed.sheet;
  const rows = firstRows.slice(0, headerLine + MOST_LINES);
  const places = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, place) => place);
  const fieldAt = (place: number): Field => columns[place] ?? "ignored";
  // A file can be wider than its preview.
  const withField = (place: number, field: Field) =>
    Array.from({ length: Math.max(columns.length, place + 1) }, (_, other) =>
      other === place ? field : fieldAt(other),
    );
  return (
    <>
      <Scroller label={`First rows of ${previewed.file.name}`}>
        <table class="preview">
          {columns.length > 0 && (
            <thead>
              <tr>
                <th scope="col">Line</th>
                {places.map((place) => (
                  <th key={place} scope="col">
                    <Select
                      bare
                      label={`Column ${place + 1}`}
                      value={fieldAt(place)}
                      choices={choicesOf(FIELDS)}
                      onChange={(field) => changeLayout(previewed, { columns: withField(place, field) })}
                    />
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row, line) => (
              <tr key={line} class={line + 1 === headerLine ? "header" : line < headerLine ? "muted" : undefined}>
                <th scope="row">{line + 1}</th>
                {places.map((place) => (
                  <td key={place} class={columns.length > 0 && fieldAt(place) === "ignored" ? "muted" : undefined}>
                    {row[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <small>{counted(lines, "line")} in all.</small>
    </>
  );
}

function NameLists({ file }: Previewed) {
  const others = files.value.filter((other) => other !== file).map(({ name }) => [name, name] as const);
  const choices: Choice<string | undefined>[] = [[undefined, "Find it among the files"], ...others];
  const help = "The file that lists them, one per line.";
  return (
    <>
      <Select
        {...{ choices, help }}
        label="Row names"
        value={file.rowNames}
        onChange={(rowNames) => changeFile(file, { rowNames })}
      />
      <Select
        {...{ choices, help }}
        label="Column names"
        value={file.columnNames}
        onChange={(columnNames) => changeFile(file, { columnNames })}
      />
    </>
  );
}

const CAUSALITY: Choice<boolean | undefined>[] = [
  [undefined, "Automatic"],
  [true, "Pairs are causal"],
  [false, "Pairs are only associated"],
];

function SheetChoice({ file, sheets }: Previewed) {
  const again = (
    <button type="button" class="link" onClick={() => addFiles([{ name: freeName(file.name), data: file.data }])}>
      Add the file again for another sheet
    </button>
  );
  return (
    <Select
      label="Sheet"
      help={again}
      value={file.sheet}
      choices={[[undefined, "All that hold data"], ...sheets.map(({ sheet }) => [sheet, sheet] as const)]}
      onChange={(sheet) => changeFile(file, { sheet, columns: undefined, headerLine: undefined })}
    />
  );
}

export function FileDetails(previewed: Previewed) {
  const { file, sheets, sheet } = previewed;
  const role = file.role ?? sheet.role;
  return (
    <>
      <div class="fields">
        {sheets.length > 1 && <SheetChoice {...previewed} />}
        <NumberInput
          label="Header line"
          help="Lines above it are skipped. 0 means no header."
          value={file.headerLine}
          placeholder={String(sheet.headerLine)}
          min={0}
          max={sheet.lines}
          step={1}
          onChange={(headerLine) => changeLayout(previewed, { headerLine })}
        />
        {(role === "similarity" || role === "network") && (
          <TextInput
            lazy
            label="View"
            help="sequence, expression, gaussian, pathways, targets, tfs, or a name of your own."
            value={file.view ?? ""}
            placeholder={sheet.view}
            onChange={(view) => changeFile(file, { view: view.trim() || undefined })}
          />
        )}
        {(sheet.needsNames || file.rowNames || file.columnNames) && <NameLists {...previewed} />}
        {role === "associations" && (
          <>
            <Select
              label="Without a causality column"
              help="A plain list counts as causal; HMDD's main download does not."
              value={file.causal}
              choices={CAUSALITY}
              onChange={(causal) => changeFile(file, { causal })}
            />
            <Check
              label="Public reference data"
              help="Its pairs are then not marked as yours."
              value={file.reference === true}
              onChange={(reference) => changeFile(file, { reference })}
            />
          </>
        )}
      </div>
      <FirstRows {...previewed} />
    </>
  );
}

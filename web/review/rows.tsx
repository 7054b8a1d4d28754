import type { FileReport, InputReport } from "mircause";
import { useState } from "preact/hooks";
import { ROLES } from "../data/words.ts";
import { files } from "../state/inputs.ts";
import { Dialog } from "../ui/dialog.tsx";
import { count, counted } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";

const titleOf = ({ file, sheet }: FileReport) => (sheet ? `${file}: ${sheet}` : file);

function Faults({ file }: { file: FileReport }) {
  return (
    <>
      {file.cells.length > 0 && (
        <>
          <h3>Cells that look damaged</h3>
          <Table
            label="Damaged cells"
            rows={file.cells}
            step={10}
            columns={[
              { title: "Line", numeric: true, cell: ({ line }) => line },
              { title: "Column", numeric: true, cell: ({ column }) => column },
              { title: "Cell", cell: ({ text }) => text },
              { title: "Problem", cell: ({ problem }) => problem },
            ]}
          />
        </>
      )}
      {file.reasons.map(({ reason, count: total, rows }) => (
        <div key={reason}>
          <h3>
            {counted(total, "row")} left out: {reason}
          </h3>
          {rows.length < total && <small>The first {count(rows.length)} are listed.</small>}
          <Table
            label={`Rows left out: ${reason}`}
            rows={rows}
            step={10}
            columns={[
              { title: "Line", numeric: true, cell: ({ line }) => line },
              { title: "Row", cell: ({ text }) => text },
            ]}
          />
        </div>
      ))}
    </>
  );
}

export function Rows({ report }: { report: InputReport }) {
  const [shown, setShown] = useState<FileReport>();
  const isReference = ({ file }: FileReport) =>
    Number(files.value.some(({ name, reference }) => name === file && reference));
  const ownFirst = report.files.toSorted((one, other) => isReference(one) - isReference(other));
  const opener = (file: FileReport, text: string, what: string) => (
    <button type="button" class="link" aria-label={`${text} ${what} ${titleOf(file)}`} onClick={() => setShown(file)}>
      {text}
    </button>
  );
  const columns: Column<FileReport>[] = [
    {
      title: "File",
      cell: (file) => (
        <>
          {titleOf(file)}
          {file.notes.map((note) => (
            <small key={note} class="below">
              {note}
            </small>
          ))}
          {file.cells.length > 0 && <div>{opener(file, counted(file.cells.length, "damaged cell"), "in")}</div>}
        </>
      ),
    },
    { title: "Read as", cell: ({ role, view }) => (view ? `${ROLES[role]}: ${view}` : ROLES[role]) },
    { title: "Rows", numeric: true, cell: ({ rows }) => count(rows) },
    { title: "Used", numeric: true, cell: ({ used }) => count(used) },
    { title: "Duplicate", numeric: true, cell: ({ duplicate }) => count(duplicate) },
    {
      title: "Left out",
      numeric: true,
      cell: (file) => (file.leftOut > 0 ? opener(file, count(file.leftOut), "left out of") : "0"),
    },
  ];
  return (
    <Section title="Rows" lead="Every row is used, a duplicate, or left out for a reason that you can open.">
      <Table label="Rows by file" rows={ownFirst} columns={columns} />
      {shown && (
        <Dialog drawer title={titleOf(shown)} onClose={() => setShown(undefined)}>
          <Faults file={shown} />
        </Dialog>
      )}
    </Section>
  );
}

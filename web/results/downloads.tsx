import type { TableFormat } from "mircause";
import { synthetic } from "../state/examples.ts";
import { runTask } from "../state/task.ts";
import { download } from "../ui/download.ts";
import type { AnyQuery, PairSource } from "./view.ts";

const FORMATS: [TableFormat, string][] = [
  ["tsv", "TSV"],
  ["csv", "CSV"],
  ["xlsx", "Excel"],
];

interface DownloadsProps {
  source: PairSource;
  query: AnyQuery;
  /** Such as "shortlist". It names the buttons, and with `of` the file. */
  what: string;
  of?: string;
}

export const fileName = (...parts: (string | undefined)[]) =>
  [synthetic.value && "synthetic", ...parts].filter(Boolean).join("_");

/** The pairs that a query selects, in each format. */
export function Downloads({ source, query, what, of }: DownloadsProps) {
  const save = (format: TableFormat) =>
    runTask("Writing the table", (control) =>
      download(`${fileName(what, of)}.${format}`, source.export(format, query, control)),
    );
  return (
    <span class="downloads">
      {FORMATS.map(([format, label]) => (
        <button
          key={format}
          type="button"
          class="small"
          aria-label={`Download ${what} as ${label}`}
          onClick={() => save(format)}
        >
          {label}
        </button>
      ))}
    </span>
  );
}

/** What the tables of miRNA and of drug results have in common. */
import type { Given } from "./core.ts";
import { MircauseError } from "./errors.ts";
import type { PairQuery, SheetFormat, Written } from "./generated/api.ts";
import type { Team } from "./workers/team.ts";

export type Query = Given<PairQuery>;
export type TableFormat = "tsv" | "csv" | "xlsx";

/** Has the core write the rows that a query selects. */
export type WriteRows = (part: {
  query: Query;
  format: SheetFormat;
  header: boolean;
}) => Promise<{ value: Written; bytes: Uint8Array<ArrayBuffer> }>;

const ROWS_PER_PART = 500_000;
const MOST_WORKBOOK_ROWS = 200_000;

/** A file's bytes, in parts small enough that millions of rows are never in memory at once. */
export type FileParts = AsyncGenerator<Uint8Array<ArrayBuffer>>;

/** @internal */
export async function* exportRows(team: Team, write: WriteRows, format: TableFormat, query: Query): FileParts {
  const { offset = 0, limit = 0 } = query;
  const end = limit > 0 ? offset + limit : Number.POSITIVE_INFINITY;
  const part = (start: number, rows: number, as: SheetFormat) =>
    write({
      query: { ...query, offset: start, limit: Math.min(rows, end - start) },
      format: as,
      header: start === offset,
    });
  if (format === "xlsx") {
    const { value, bytes } = await part(offset, MOST_WORKBOOK_ROWS, "json");
    if (Math.min(end, value.total) - offset > MOST_WORKBOOK_ROWS) {
      const advice = "Filter them, or export TSV or CSV.";
      throw new MircauseError(
        "limit",
        `A workbook takes up to ${MOST_WORKBOOK_ROWS} rows, not ${value.total}. ${advice}`,
      );
    }
    yield await team.ask((coordinator) => coordinator.call("workbook", [bytes]));
    return;
  }
  for (let start = offset, total = end; start < Math.min(end, total); start += ROWS_PER_PART) {
    const { value, bytes } = await part(start, ROWS_PER_PART, format);
    total = value.total;
    yield bytes;
  }
}

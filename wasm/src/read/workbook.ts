/** The sheets of an .xlsx workbook, as lines of cells. */
import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { MircauseError } from "../errors.ts";
import type { Limits } from "../generated/api.ts";
import { encode, lineOf } from "./text.ts";

/** The reader fills in every cell up to the last, so one cell far out would take all the memory there is. */
function checkExtent(name: string, sheet: Uint8Array, limits: Limits): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row, empty] of new TextDecoder()
    .decode(sheet)
    .matchAll(/\sr=["']([A-Z]*)(\d+)[^<>]{0,400}?(\/?)>/g)) {
    rows = Math.max(rows, Number(row));
    let column = 0;
    for (const letter of empty ? "" : letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
  }
  if (rows <= limits.rows && rows * columns <= limits.cells) return;
  throw new MircauseError(
    "limit",
    `${name} has a sheet of ${rows} rows by ${columns} columns, and the limits are ${limits.rows} rows and ${limits.cells} cells.`,
  );
}

function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

export async function readSheets(
  name: string,
  parts: Record<string, Uint8Array>,
  limits: Limits,
): Promise<{ sheet: string; text: Uint8Array }[]> {
  const xml = Object.entries(parts).filter(([path]) => /\.(xml|rels)$/.test(path));
  for (const [, part] of xml) checkExtent(name, part, limits);
  try {
    // Stored, not compressed: the reader would start workers to unpack it, which the page's policy forbids.
    const sheets = await readWorkbook(zipSync(Object.fromEntries(xml), { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      sheet,
      text: encode(data.map((row) => lineOf(row.map(textOf))).join("\n")),
    }));
  } catch {
    throw new MircauseError(
      "input",
      `${name} is a damaged workbook. Open it in a spreadsheet program and save it again.`,
    );
  }
}

import writeXlsxFile from "write-excel-file/universal";

/** A workbook from the core's JSON rows, the first of them a header. Text is stored as text, never as a formula. */
export async function writeWorkbook(json: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const [header = [], ...rows]: (string | number | null)[][] = JSON.parse(new TextDecoder().decode(json));
  const widthOf = (column: number) =>
    rows
      .slice(0, 200)
      .reduce((most, row) => Math.max(most, String(row[column] ?? "").length), String(header[column]).length);
  const titles = header.map((title) => ({ value: String(title), fontWeight: "bold" as const }));
  const columns = header.map((_, column) => ({ width: Math.min(widthOf(column) + 2, 50) }));
  const workbook = await writeXlsxFile([titles, ...rows], { sheet: "mircause", columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}

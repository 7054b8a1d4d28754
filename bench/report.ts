/** Printing measurements as Markdown tables. */
export type Cell = string | number | undefined;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);

export function printTable(title: string, header: string[], rows: Cell[][]): void {
  const text = (cell: Cell) =>
    typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(3)) : (cell ?? "");
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(text).join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/** Reports as text for a terminal. */
import type { Progress } from "../node.ts";

type Cell = string | number | undefined;

/** Names come from users' files, and must not steer the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, " ");

/** Three significant digits, and whole numbers in full. */
export const figure = (value: number | undefined) =>
  value === undefined ? "-" : Number.isInteger(value) ? String(value) : value.toPrecision(3);

export const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Aligned columns. */
export function table(header: string[], rows: Cell[][]): string {
  const lines = [header, ...rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : figure(cell))))];
  const widths = header.map((_, column) => lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0));
  const padded = (line: string[]) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return lines.map((line) => padded(line).join("  ").trimEnd()).join("\n");
}

/** On a terminal, one line that is rewritten; in a log, one line per stage. */
export function progressPrinter(): { show(progress: Progress): void; clear(): void } {
  const seen = new Set<string>();
  const clear = () => void (process.stderr.isTTY && process.stderr.write("\r\x1b[K"));
  const show = ({ stage, done, total }: Progress) => {
    clear();
    const line = `[${done + 1}/${total}] ${printable(stage)}`;
    if (process.stderr.isTTY) process.stderr.write(line);
    else if (!seen.has(stage)) process.stderr.write(`${line}\n`);
    seen.add(stage);
  };
  return { show, clear };
}

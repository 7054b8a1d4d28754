/** Reading the core's matrices, which arrive as lists of rows. */

export type Rows = number[][];

export const cell = (rows: Rows, row: number, column: number) => rows[row]?.[column] ?? 0;

export const sum = (values: number[] = []) => values.reduce((total, value) => total + value, 0);

/** Every pair of different rows, once. */
export const pairsOf = (rows: Rows) =>
  rows.flatMap((_, a) => rows.slice(a + 1).map((_, gap): [number, number] => [a, a + 1 + gap]));

/** The pairs that have a value in either direction. */
export const joinedPairs = (rows: Rows) => pairsOf(rows).filter(([a, b]) => cell(rows, a, b) || cell(rows, b, a));

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { count } from "./format.ts";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** Set to the right. */
  numeric?: boolean;
  /** In rem. Columns without one share what is left. */
  width?: number;
}

export const widthOf = ({ width }: { width?: number }) => (width ? `width: ${width}rem` : undefined);

/** A region that scrolls sideways on a narrow screen, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** How many rows to show at first, and to add with each "Show more". */
  step?: number;
  /** Needed where rows hold controls and can change places. */
  keyOf?: (row: Row) => string;
}

export function Table<Row>({ label, columns, rows, step = 50, keyOf }: TableProps<Row>) {
  const [shown, setShown] = useState(step);
  const align = (column: Column<Row>) => (column.numeric ? "numeric" : undefined);
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" class={align(column)} style={widthOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {columns.map((column) => (
                <td key={column.title} class={align(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" class="quiet more" onClick={() => setShown(shown + step)}>
          Show more ({count(rows.length - shown)} left)
        </button>
      )}
    </Scroller>
  );
}

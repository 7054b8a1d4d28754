/** A short list of pairs, with the explanation of one of them beside it. */
import { signal } from "@preact/signals";
import { type Entity, type PairRow, shortlistFigure } from "mircause";
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type Draw, Figure } from "../figures/figure.tsx";
import { Await, useAsync } from "../ui/async.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { count } from "../ui/format.ts";
import { Disclosure } from "../ui/layout.tsx";
import { Table } from "../ui/table.tsx";
import { nameColumn, nameOf, type PairColumn } from "./columns.tsx";
import { Downloads } from "./downloads.tsx";
import { type AnyQuery, type PairSource, pairKey } from "./view.ts";

const roomy = matchMedia("(min-width: 68rem)");
const hasRoomBeside = signal(roomy.matches);
roomy.addEventListener("change", () => {
  hasRoomBeside.value = roomy.matches;
});

export const pairTitle = (row: PairRow) =>
  (["drug", "mirna", "disease"] as const).flatMap((entity) => nameOf(row, entity) || []).join(" and ");

interface PairListProps {
  source: PairSource;
  query: AnyQuery;
  /** What the rows list, and the name that they all share. */
  entity: Entity;
  of: string;
  /** Those before the names, and those after. */
  columns: [PairColumn[], PairColumn[]];
  explain?: (row: PairRow) => ComponentChildren;
  /** Stands under the list. */
  children?: ComponentChildren;
}

/** Here a column is as wide as its cells, which leaves the most for names. */
const snug = (column: PairColumn): PairColumn => ({ ...column, width: column.width && 1 });

function ShortlistFigure({ rows, specific }: { rows: PairRow[]; specific?: boolean }) {
  const by = specific ? "specificity" : "score";
  const draw = useCallback<Draw>((look) => shortlistFigure(rows, { ...look, by }), [rows, by]);
  return <Figure name="shortlist" draw={draw} />;
}

export function PairList({ source, query, entity, of, columns, explain, children }: PairListProps) {
  const page = useAsync(
    async (control) => ({ ...(await source.query(query, control)), entity, columns }),
    [source, JSON.stringify(query)],
  );
  const [picked, setPicked] = useState<string>();
  const rows = page.value?.rows ?? [];
  const beside = hasRoomBeside.value;
  const selected = explain && (rows.find((row) => pairKey(row) === picked) ?? (beside ? rows[0] : undefined));

  const pickable = (column: PairColumn): PairColumn => ({
    ...column,
    cell: (row) => (
      <button type="button" class="pick" aria-pressed={row === selected} onClick={() => setPicked(pairKey(row))}>
        {column.cell(row)}
      </button>
    ),
  });

  return (
    <div class={explain && beside ? "beside" : undefined}>
      <div class="stack">
        <Await state={page}>
          {({ total, entity: listed, columns: [before, after] }) =>
            total === 0 ? (
              <p class="muted">No pair passes these filters.</p>
            ) : (
              <>
                <div class="pair-list">
                  <Table
                    label="Shortlist"
                    rows={rows}
                    step={100}
                    keyOf={pairKey}
                    columns={[...before, explain ? pickable(nameColumn(listed)) : nameColumn(listed), ...after].map(
                      snug,
                    )}
                  />
                </div>
                <div class="toolbar">
                  <small>
                    The best {count(rows.length)} of {count(total)}.
                  </small>
                  <Downloads source={source} query={query} what="shortlist" of={of} />
                </div>
                <Disclosure summary="Show as a figure">
                  <ShortlistFigure rows={rows} specific={query.specific} />
                </Disclosure>
              </>
            )
          }
        </Await>
        {children}
      </div>
      {selected && beside && (
        <aside class="card stack" aria-label="Explanation">
          <h2>{pairTitle(selected)}</h2>
          {explain(selected)}
        </aside>
      )}
      {selected && !beside && (
        <Dialog drawer title={pairTitle(selected)} onClose={() => setPicked(undefined)}>
          {explain(selected)}
        </Dialog>
      )}
    </div>
  );
}

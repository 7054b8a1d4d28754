/** A table of any number of pairs, of which only those in view are fetched and drawn. */
import type { PairRow, SortKey } from "mircause";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsync } from "../ui/async.tsx";
import { widthOf } from "../ui/table.tsx";
import type { PairColumn } from "./columns.tsx";
import { scrollMap } from "./scroll-map.ts";
import type { AnyQuery, PairSource } from "./view.ts";

const ROW_HEIGHT = 46;
const HEADER_HEIGHT = 52;
/** Rows are fetched by the block, with one to spare on either side. */
const BLOCK = 60;
const NAME_WIDTH = 10.5;
const REST_MILLISECONDS = 200;

/** The rows around `first`. After the query has changed they are the old query's until `current`. */
export function useRowsAround(source: PairSource, query: AnyQuery, first: number) {
  const key = JSON.stringify(query);
  const offset = Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK;
  const state = useAsync(
    async (control) => ({
      ...(await source.query({ ...query, offset, limit: 3 * BLOCK }, control)),
      offset,
      key,
      source,
    }),
    [source, key, offset],
  );
  const { total = 0, rows = [], offset: start = 0 } = state.value ?? {};
  const current = state.value?.key === key && state.value.source === source;
  return { ...state, key, total, current, rowAt: (index: number): PairRow | undefined => rows[index - start] };
}

export type Rows = ReturnType<typeof useRowsAround>;

/** The scroll position among the rows, in pixels. */
function useScrolling(total: number, onFirstRow: (index: number) => void) {
  const scroller = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const [position, setPosition] = useState(0);
  const last = useRef({ position: 0, scrollTop: 0, timer: 0 }).current;
  const map = scrollMap(Math.max(0, total * ROW_HEIGHT + HEADER_HEIGHT - height));

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setHeight(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const show = (next: number) => {
    last.position = next;
    setPosition(next);
    onFirstRow(Math.floor(next / ROW_HEIGHT));
  };
  const scrollTo = (next: number) => {
    if (!scroller.current) return;
    clearTimeout(last.timer);
    scroller.current.scrollTop = map.scrollTopAt(next);
    last.scrollTop = scroller.current.scrollTop;
    show(next);
  };
  const onScroll = () => {
    const { scrollTop } = scroller.current as HTMLElement;
    if (scrollTop === last.scrollTop) return;
    show(map.moved(last.position, last.scrollTop, scrollTop));
    last.scrollTop = scrollTop;
    // Small steps take the scroll bar ahead of the rows. It goes back once the user rests.
    clearTimeout(last.timer);
    last.timer = window.setTimeout(() => scrollTo(last.position), REST_MILLISECONDS);
  };
  return { scroller, height, position, scrollTo, onScroll, fullHeight: map.scrollRange + height };
}

interface Sorting {
  sort: SortKey;
  reverse: boolean;
  onSort: (sort: SortKey) => void;
}

function Header({ column, sort, reverse, onSort }: Sorting & { column: PairColumn }) {
  const { title, numeric, sort: own } = column;
  // Scores start from the highest, and names from A.
  const direction = own !== sort ? undefined : Boolean(numeric) !== reverse ? "descending" : "ascending";
  return (
    <th scope="col" class={numeric ? "numeric" : undefined} style={widthOf(column)} aria-sort={direction}>
      {own ? (
        <button type="button" class="sort" onClick={() => onSort(own)}>
          {title}
        </button>
      ) : (
        title
      )}
    </th>
  );
}

interface VirtualTableProps extends Sorting {
  rows: Rows;
  columns: PairColumn[];
  onFirstRow: (index: number) => void;
  onOpen: (row: PairRow) => void;
}

export function VirtualTable({ rows, columns, onFirstRow, onOpen, ...sorting }: VirtualTableProps) {
  const { total, rowAt } = rows;
  const { scroller, height, position, scrollTo, onScroll, fullHeight } = useScrolling(total, onFirstRow);
  const [marked, setMarked] = useState(0);
  const id = useId();
  useLayoutEffect(() => {
    scrollTo(0);
    setMarked(0);
  }, [rows.key]);

  const room = Math.max(ROW_HEIGHT, height - HEADER_HEIGHT);
  const first = Math.floor(position / ROW_HEIGHT);
  const end = Math.min(total, Math.ceil((position + room) / ROW_HEIGHT));
  const indices = Array.from({ length: Math.max(0, end - first) }, (_, place) => first + place);
  const active = marked >= first && marked < end ? marked : first;

  const open = (index: number) => {
    const row = rowAt(index);
    setMarked(index);
    if (row && rows.current) onOpen(row);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    const page = Math.floor(room / ROW_HEIGHT);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: total, Home: -total, Enter: 0 };
    const step = steps[event.key as keyof typeof steps];
    if (step === undefined || total === 0) return;
    event.preventDefault();
    if (step === 0) return open(active);
    const next = Math.max(0, Math.min(total - 1, active + step));
    setMarked(next);
    scrollTo(Math.max((next + 1) * ROW_HEIGHT - room, Math.min(position, next * ROW_HEIGHT)));
  };

  const width = columns.reduce((sum, column) => sum + (column.width ?? NAME_WIDTH), 0);
  return (
    <div class="virtual" ref={scroller} onScroll={onScroll}>
      <div style={`height: ${fullHeight}px; min-width: ${width}rem`}>
        <div class="window" style={`height: ${height}px; --row: ${ROW_HEIGHT}px; --header: ${HEADER_HEIGHT}px`}>
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table with arrow keys is a grid
            role="grid"
            tabIndex={0}
            aria-label="All pairs. Arrow keys choose one, and Enter explains it."
            aria-rowcount={total + 1}
            aria-busy={rows.pending}
            aria-activedescendant={total > 0 ? `${id}-${active}` : undefined}
            onKeyDown={onKeyDown}
          >
            <thead>
              <tr aria-rowindex={1}>
                {columns.map((column) => (
                  <Header key={column.title} column={column} {...sorting} />
                ))}
              </tr>
            </thead>
            <tbody
              class={rows.current ? undefined : "outdated"}
              style={`translate: 0 ${first * ROW_HEIGHT - position}px`}
            >
              {indices.map((index) => {
                const row = rowAt(index);
                return (
                  <tr
                    key={index}
                    id={`${id}-${index}`}
                    aria-rowindex={index + 2}
                    aria-selected={index === active}
                    onClick={() => open(index)}
                  >
                    {columns.map(({ title, numeric, cell }) => (
                      <td key={title} class={numeric ? "numeric" : undefined}>
                        {row && cell(row)}
                      </td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}

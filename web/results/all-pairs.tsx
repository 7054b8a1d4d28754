import type { Signal } from "@preact/signals";
import type { Entity, Model, PairRow, Prediction, SortKey } from "mircause";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ENTITIES } from "../data/words.ts";
import { change } from "../state/paths.ts";
import { useAsync } from "../ui/async.tsx";
import { Check, TextInput } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { counted } from "../ui/format.ts";
import { Notice } from "../ui/layout.tsx";
import {
  nameColumn,
  otherModelColumn,
  type PairColumn,
  rankColumn,
  scoreColumn,
  specificityColumn,
  statusColumn,
} from "./columns.tsx";
import { Downloads } from "./downloads.tsx";
import { PairExplanation } from "./explanation.tsx";
import { comparedWith, PairFilters } from "./filters.tsx";
import { findNames } from "./name-picker.tsx";
import { pairTitle } from "./pair-list.tsx";
import { type PairSource, type TableView, tableView } from "./view.ts";
import { useRowsAround, VirtualTable } from "./virtual-table.tsx";

const MOST_SUGGESTIONS = 4;

interface Searched {
  source: PairSource;
  view: Signal<TableView>;
}

/** Names like the one searched for, where the search found nothing. */
function Suggestions({ source, view, entity }: Searched & { entity: Entity }) {
  const text = view.value[entity];
  const found = useAsync(async (control) => (text ? findNames(source, entity, text, control) : []), [source, text]);
  const others = (found.value ?? []).filter(([, name]) => name !== text).slice(0, MOST_SUGGESTIONS);
  return others.map(([id, name]) => (
    <button key={id} type="button" class="small" onClick={() => change(view, { [entity]: name })}>
      Try {name}
    </button>
  ));
}

interface BrowserProps extends Searched {
  entities: Entity[];
  /** Those after the names. */
  columns: PairColumn[];
  compare?: Model[];
  explain: (row: PairRow) => ComponentChildren;
  /** The filters. */
  children: ComponentChildren;
}

/** Every pair of a table, with search, sorting and an explanation of any of them. */
export function PairBrowser({ source, view, entities, columns, compare, explain, children }: BrowserProps) {
  const { compare: _, ...settings } = view.value;
  const query = { ...settings, ...(compare && { compare }) };
  const [first, setFirst] = useState(0);
  const [opened, setOpened] = useState<PairRow>();
  const rows = useRowsAround(source, query, first);
  // Ordering by specificity is the one slow sort, so it is done once the first rows show, before it is asked for.
  const shown = rows.value !== undefined;
  useEffect(() => {
    if (shown) source.query({ sort: "specificity", limit: 1 }).catch(() => {});
  }, [source, shown]);
  const onSort = (sort: SortKey) => change(view, { sort, reverse: sort === query.sort && !query.reverse });
  const status = rows.current ? counted(rows.total, "pair") : rows.progress && `${rows.progress.stage}…`;
  return (
    <div class="stack">
      <div class="controls">
        <div class="toolbar">
          <div class="row searches">
            {entities.map((entity) => (
              <TextInput
                key={entity}
                bare
                type="search"
                label={`Search ${ENTITIES[entity].many}`}
                placeholder={`Search ${ENTITIES[entity].many}`}
                value={query[entity]}
                onChange={(text) => change(view, { [entity]: text })}
              />
            ))}
            <Check label="Exact names" value={query.exact} onChange={(exact) => change(view, { exact })} />
          </div>
          <div class="row">
            <small role="status">{status ?? (rows.value && counted(rows.total, "pair"))}</small>
            <Downloads source={source} query={query} what="pairs" />
          </div>
        </div>
        {children}
      </div>
      {rows.error && <Notice tone="error">{rows.error}</Notice>}
      {rows.current && rows.total === 0 && (
        <p class="row">
          No pair matches.
          {entities.map((entity) => (
            <Suggestions key={entity} {...{ source, view, entity }} />
          ))}
        </p>
      )}
      <VirtualTable
        rows={rows}
        columns={[...entities.map(nameColumn), ...columns]}
        sort={query.sort}
        reverse={query.reverse}
        onSort={onSort}
        onFirstRow={setFirst}
        onOpen={setOpened}
      />
      {opened && (
        <Dialog drawer title={pairTitle(opened)} onClose={() => setOpened(undefined)}>
          {explain(opened)}
        </Dialog>
      )}
    </div>
  );
}

export function AllPairs({ prediction }: { prediction: Prediction }) {
  const compare = comparedWith(prediction, tableView.value);
  const others = compare.map((model) => otherModelColumn(model, "disease"));
  return (
    <PairBrowser
      source={prediction}
      view={tableView}
      entities={["mirna", "disease"]}
      columns={[statusColumn, scoreColumn, specificityColumn, rankColumn("disease"), rankColumn("mirna"), ...others]}
      compare={compare}
      explain={(row) => <PairExplanation prediction={prediction} row={row} />}
    >
      <PairFilters prediction={prediction} view={tableView.value} onChange={(filters) => change(tableView, filters)} />
    </PairBrowser>
  );
}

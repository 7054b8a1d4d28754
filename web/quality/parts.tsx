/** What the three kinds of measurement share. */
import { type TextCell, type TextTable, type Verdict, words } from "mircause";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Result } from "../state/result.ts";
import { task } from "../state/task.ts";
import { Check } from "../ui/controls.tsx";
import { Empty } from "../ui/layout.tsx";
import { Table } from "../ui/table.tsx";

interface BenchProps<T> {
  result: Result<T>;
  /** The form's fields. */
  settings: ComponentChildren;
  /** The button's label, and what it does. */
  action: string;
  run: () => Promise<T | undefined>;
  /** What stands in for the result until there is one. */
  question: string;
  lead: string;
  children: (value: T) => ComponentChildren;
}

/** Settings with a button, beside what they give. */
export function Bench<T>({ result, settings, action, run, question, lead, children }: BenchProps<T>) {
  const answer = useRef<HTMLDivElement>(null);
  const start = async () => {
    if (task.value || !(await run())) return;
    answer.current?.focus({ preventScroll: true });
    answer.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="bench">
      <div class="card stack">
        {settings}
        <button type="button" class="primary" aria-disabled={task.value !== undefined} onClick={start}>
          {action}
        </button>
      </div>
      <div class="stack" ref={answer} tabIndex={-1}>
        {result.value ? (
          children(result.value)
        ) : (
          <Empty
            title={question}
            lead={result.outdated ? "The data or the settings have changed. Measure again." : lead}
          />
        )}
      </div>
    </div>
  );
}

export function VerdictCard({ verdict }: { verdict: Verdict }) {
  return (
    <div class="card verdict" data-outcome={verdict.outcome}>
      <h2>{verdict.headline}</h2>
      <ul>
        {verdict.sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

const shown = (cell: TextCell = "") =>
  typeof cell === "string" ? (
    cell
  ) : (
    <>
      {cell.text} {cell.detail && <small>{cell.detail}</small>}
    </>
  );

export function NumberTable({ table: { title, header, rows, labelColumns = 1 } }: { table: TextTable }) {
  const columns = header.map((heading, column) => ({
    title: heading,
    numeric: column >= labelColumns,
    cell: (row: TextCell[]) => shown(row[column]),
  }));
  return (
    <div class="number-table">
      <Table label={title} columns={columns} rows={rows} />
    </div>
  );
}

interface RivalProps<Model> {
  models: Model[];
  value: Model[];
  onChange: (value: Model[]) => void;
}

export function Rivals<Model extends string>({ models, value, onChange }: RivalProps<Model>) {
  const toggle = (model: Model, on: boolean) =>
    onChange(models.filter((other) => (other === model ? on : value.includes(other))));
  return (
    <fieldset class="rivals">
      <legend>Compare with popularity and</legend>
      {models.map((model) => (
        <Check
          key={model}
          label={words.modelTitle(model)}
          value={value.includes(model)}
          onChange={(on) => toggle(model, on)}
        />
      ))}
    </fieldset>
  );
}

/** DNI-MDCAP's view weights, beside a shortlist that follows them. Only the last, cheap stage is computed again. */
import { batch } from "@preact/signals";
import type { Given, Options, PairRow, Prediction } from "mircause";
import { useRef, useState } from "preact/hooks";
import { weightOf, withWeight } from "../run/views.tsx";
import { options } from "../state/inputs.ts";
import { change } from "../state/paths.ts";
import { prediction as current } from "../state/study.ts";
import { messageOf } from "../state/task.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { Slider } from "../ui/controls.tsx";
import { decimal } from "../ui/format.ts";
import { Notice, Section } from "../ui/layout.tsx";
import { Table } from "../ui/table.tsx";
import { rankColumn, scoreColumn, statusColumn } from "./columns.tsx";
import { NamePicker } from "./name-picker.tsx";
import { useShortlistName } from "./shortlist.tsx";
import { CANDIDATES, shortlistView } from "./view.ts";

/** Runs one set of options at a time, always the latest. Options and prediction then change together. */
function useLiveOptions() {
  const [wanted, setWanted] = useState<Given<Options>>();
  const [error, setError] = useState<string>();
  const queue = useRef<{ next?: Given<Options>; running?: boolean }>({}).current;

  async function runNext(before: Prediction, settings: Given<Options>) {
    queue.next = undefined;
    const after = await before.study.predict(settings);
    if (current.value !== before) return;
    batch(() => {
      options.value = settings;
      current.set(after);
    });
  }

  async function want(settings: Given<Options>) {
    setWanted(settings);
    setError(undefined);
    queue.next = settings;
    if (queue.running) return;
    queue.running = true;
    while (queue.next && current.value)
      await runNext(current.value, queue.next).catch((fault) => setError(messageOf(fault)));
    queue.running = false;
    setWanted(undefined);
  }

  return { settings: wanted ?? options.value, want, error, pending: wanted !== undefined };
}

function TopTen({ prediction, disease }: { prediction: Prediction; disease: string }) {
  const query = { disease, exact: true, status: CANDIDATES, limit: 10 };
  const page = useAsync((control) => prediction.query(query, control), [prediction, disease]);
  const columns = [
    rankColumn("disease", "Rank"),
    { title: "miRNA", cell: (row: PairRow) => <span class="unbroken">{row.mirna}</span> },
    statusColumn,
    scoreColumn,
  ];
  return <Await state={page}>{({ rows }) => <Table label="Top ten" rows={rows} columns={columns} />}</Await>;
}

export function Weights({ prediction }: { prediction: Prediction }) {
  const { study, report } = prediction;
  const { settings, want, error, pending } = useLiveOptions();
  const disease = useShortlistName(prediction, "disease");
  const views = study.contents.views.filter(({ name }) => report.views.some((view) => view.name === name));
  const most = Math.max(1, ...views.map((view) => weightOf(view, settings)));
  const lead = "Move a weight to see how much the ranking depends on that view. The results follow at once.";
  return (
    <Section title="View weights" lead={lead}>
      <div class="columns" aria-busy={pending}>
        <div class="card stack">
          {views.map((view) => (
            <Slider
              key={view.name}
              label={view.name}
              max={most}
              value={weightOf(view, settings)}
              format={(weight) => decimal(weight, 2)}
              onChange={(weight) => want(withWeight(settings, study, view.name, weight))}
            />
          ))}
          {error && <Notice tone="error">{error}</Notice>}
        </div>
        <div class="stack">
          <NamePicker
            source={prediction}
            entity="disease"
            shown={disease.value ?? ""}
            onChange={(name) => change(shortlistView, { disease: name })}
          />
          <Await state={disease}>{(name) => <TopTen prediction={prediction} disease={name} />}</Await>
        </div>
      </div>
    </Section>
  );
}

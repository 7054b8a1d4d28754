/** What one association file changes, and how well the others foresee it. */
import { type FilePair, type Influence, measuresTable, type RankChange, type Study } from "mircause";
import { files, options } from "../state/inputs.ts";
import { href } from "../state/route.ts";
import { runTask } from "../state/task.ts";
import { NumberInput, Select } from "../ui/controls.tsx";
import { count, counted } from "../ui/format.ts";
import { Empty, Section, Stats } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Bench, NumberTable } from "./parts.tsx";
import { influence, influenceQuestion } from "./state.ts";

const NAMES: Column<{ mirna: string; disease: string }>[] = [
  { title: "miRNA", cell: ({ mirna }) => mirna },
  { title: "Disease", cell: ({ disease }) => disease },
];

const PAIR_COLUMNS: Column<FilePair>[] = [
  ...NAMES,
  {
    title: "Elsewhere",
    cell: ({ statusWithout }) =>
      ({ known: "causal", associated: "associated", imputed: "imputed", new: "not reported" })[statusWithout],
  },
  {
    title: "Rank without the file",
    numeric: true,
    cell: ({ rankWithout, candidates }) => (rankWithout ? `${count(rankWithout)} of ${count(candidates)}` : "–"),
  },
];

const CHANGE_COLUMNS: Column<RankChange>[] = [
  ...NAMES,
  { title: "Change", cell: ({ rankWith, rankWithout }) => (rankWith < rankWithout ? "enters" : "leaves") },
  { title: "Rank without", numeric: true, cell: ({ rankWithout }) => count(rankWithout) },
  { title: "Rank with", numeric: true, cell: ({ rankWith }) => count(rankWith) },
];

function Findings({ found: { file, top, pairs, measures, changes, changeCount } }: { found: Influence }) {
  const ranks = pairs.flatMap(({ rankWithout }) => rankWithout ?? []);
  const details = Object.fromEntries(Object.entries(measures).map(([model, own]) => [model, { measures: own }]));
  return (
    <>
      <div class="card stack">
        <h2>
          {file} adds {counted(ranks.length, "causal pair")}.
        </h2>
        <Stats
          items={[
            ["Known from other files", count(pairs.length - ranks.length)],
            [`In a top ${top} even without it`, count(ranks.filter((rank) => rank <= top).length)],
            [`Others that enter or leave a top ${top}`, count(changeCount)],
          ]}
        />
      </div>
      {pairs.length > 0 && (
        <Section
          title="Its pairs, as the rest of the data sees them"
          lead="A pair near the top was to be expected. One far down is a surprise: a discovery, or a slip."
        >
          <Table label="The file's pairs" columns={PAIR_COLUMNS} rows={pairs} step={15} />
        </Section>
      )}
      {changes.length > 0 && (
        <Section
          title="Shortlists that change"
          lead={`Candidates that enter or leave a disease's top ${top}, largest move first${changeCount > changes.length ? ` (the first ${count(changes.length)})` : ""}. Small moves also come from training again.`}
        >
          <Table label="Changed ranks" columns={CHANGE_COLUMNS} rows={changes} step={15} />
        </Section>
      )}
      {Object.keys(details).length > 0 && (
        <Section title="How well the rest predicts it" lead="The file's new causal pairs serve as the hidden pairs.">
          <NumberTable table={measuresTable(details)} />
        </Section>
      )}
    </>
  );
}

export function FileInfluence({ study }: { study: Study }) {
  const choices = study.contents.associationFiles.filter((name) => !options.value.omit?.includes(name));
  if (choices.length < 2) {
    return (
      <Empty
        title="This needs two files of pairs"
        lead="Add your own pairs to a reference study, and see what they change."
      >
        <a class="button primary" href={href("data")}>
          Add your pairs
        </a>
      </Empty>
    );
  }
  const question = influenceQuestion.value;
  const own = files.value.findLast(({ name, reference }) => !reference && choices.includes(name))?.name;
  const file = choices.find((name) => name === question.file) ?? own ?? choices.at(-1) ?? "";
  const ask = (change: Partial<typeof question>) => {
    influenceQuestion.value = { ...question, ...change };
  };
  const run = () =>
    runTask(`Ranking with and without ${file}`, (control) =>
      influence.compute(() => study.influence(file, { ...options.value, top: question.top }, control)),
    );
  const settings = (
    <>
      <Select
        label="File"
        value={file}
        choices={choices.map((name) => [name, name] as const)}
        onChange={(name) => ask({ file: name })}
      />
      <NumberInput
        label="Length of a shortlist"
        min={1}
        max={1000}
        step={1}
        value={question.top}
        onChange={(top = 20) => ask({ top })}
      />
    </>
  );
  return (
    <Bench
      result={influence}
      settings={settings}
      action="Compare"
      run={run}
      question="What did my pairs change?"
      lead="The model is trained with and without one file, to show which of its pairs were to be expected and which shortlists it moves."
    >
      {(found) => <Findings found={found} />}
    </Bench>
  );
}

import type { Signal } from "@preact/signals";
import type { DrugEvidence, DrugPrediction, DrugSummary, PairRow } from "mircause";
import { useLayoutEffect } from "preact/hooks";
import { PairBrowser } from "../results/all-pairs.tsx";
import { type PairColumn, rankColumn, scoreColumn, specificityColumn, statusColumn } from "../results/columns.tsx";
import { NamePicker } from "../results/name-picker.tsx";
import { PairList } from "../results/pair-list.tsx";
import { type DrugView, drugTableView, drugView, type Filters } from "../results/view.ts";
import { hasLayer } from "../start/begin.ts";
import { change, toggled } from "../state/paths.ts";
import { drugPrediction } from "../state/study.ts";
import { task } from "../state/task.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { Check, type Choice, Segmented } from "../ui/controls.tsx";
import { count, counted, decimal, score } from "../ui/format.ts";
import { Badge, Notes } from "../ui/layout.tsx";
import { NeedsDrugs, NeedsStudy, runDrugs } from "../ui/needs.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { DrugPairExplanation, EvidenceBadge } from "./explanation.tsx";
import { NoDrugs } from "./settings.tsx";

const LISTS: Choice<DrugView["list"]>[] = [
  ["diseases", "Diseases of a drug"],
  ["mirnas", "miRNAs of a drug"],
  ["drugs", "Drugs for a disease"],
  ["overview", "All drugs"],
  ["pairs", "All pairs"],
];

const set = (fields: Partial<DrugView>) => change(drugView, fields);

const evidenceColumn: PairColumn = {
  title: "Evidence",
  width: 10,
  cell: ({ notes }) => <EvidenceBadge evidence={notes.evidence as DrugEvidence} />,
};

const aurocColumn: PairColumn = {
  title: "Drug's AUROC",
  numeric: true,
  width: 6,
  cell: ({ notes }) => decimal(notes.drug_auroc ? Number(notes.drug_auroc) : undefined, 2),
};

/** The core holds it as -log10. */
const adjustedColumn: PairColumn = {
  title: "Adjusted p",
  numeric: true,
  width: 7,
  cell: ({ others }) => others.adjusted && score(10 ** -others.adjusted.score),
};

const linkColumn: PairColumn = {
  title: "Link",
  width: 6,
  cell: ({ status }) => (status === "known" ? <Badge kind="known">reported</Badge> : <Badge>inferred</Badge>),
};

/** Without known pairs to compare with, no pair can be called new. */
const statusColumns = ({ study }: DrugPrediction) =>
  hasLayer(study.report, "known") ? [{ ...statusColumn, width: 6 }] : [];
const scoreColumns = ({ report }: DrugPrediction) =>
  report.options.model === "hypergeometric" ? [scoreColumn, adjustedColumn] : [scoreColumn];
const drugColumns = ({ report }: DrugPrediction) =>
  report.hasGoldStandard ? [evidenceColumn, aurocColumn] : [evidenceColumn];

const OVERVIEW: Column<DrugSummary>[] = [
  {
    title: "Drug",
    cell: ({ drug, name }) => (
      <button type="button" class="link" onClick={() => set({ drug, list: "diseases" })}>
        {name}
      </button>
    ),
  },
  { title: "Evidence", cell: ({ evidence }) => <EvidenceBadge evidence={evidence} /> },
  { title: "Own miRNAs", numeric: true, cell: ({ ownMirnas }) => count(ownMirnas) },
  { title: "Known diseases", numeric: true, cell: ({ knownDiseases }) => count(knownDiseases) },
  { title: "Drug's AUROC", numeric: true, cell: ({ auroc }) => decimal(auroc, 2) },
];

function DrugFacts({ evidence, ownMirnas, auroc }: DrugSummary) {
  return (
    <p class="drug-facts">
      <EvidenceBadge evidence={evidence} /> {counted(ownMirnas, "reported miRNA")}.{" "}
      {auroc === undefined
        ? "It has no known diseases to check its ranking against."
        : `Its own AUROC is ${decimal(auroc, 2)}: how well the model ranks its known diseases, where 0.5 is chance.`}
    </p>
  );
}

function KnownFilter<View extends Filters>({ drugs, view }: { drugs: DrugPrediction; view: Signal<View> }) {
  if (!hasLayer(drugs.study.report, "known")) return null;
  const { status } = view.value;
  const show = (wanted: boolean) => {
    view.value = { ...view.value, status: toggled(status, "known", wanted) };
  };
  return <Check label="Show known pairs" value={status.includes("known")} onChange={show} />;
}

interface ListsProps {
  drugs: DrugPrediction;
  /** Those with the most miRNAs of their own first. */
  summaries: DrugSummary[];
  /** The disease to show until the user chooses one. */
  firstDisease: string;
}

function Lists({ drugs, summaries, firstDisease }: ListsProps) {
  const view = drugView.value;
  const { list, status } = view;
  const drug = summaries.find((summary) => summary.drug === view.drug) ?? (summaries[0] as DrugSummary);
  const disease = drugs.study.contents.diseases.find((name) => name === view.disease) ?? firstDisease;
  const explain = (row: PairRow) => <DrugPairExplanation drugs={drugs} row={row} />;
  const perDrug = list === "diseases" || list === "mirnas";
  return (
    <>
      <div class="controls">
        <div class="toolbar">
          <div class="row">
            <Segmented label="List" value={list} choices={LISTS} onChange={(next) => set({ list: next })} />
            {perDrug && (
              <NamePicker source={drugs} entity="drug" shown={drug.name} onChange={(id) => set({ drug: id })} />
            )}
            {list === "drugs" && (
              <NamePicker source={drugs} entity="disease" shown={disease} onChange={(name) => set({ disease: name })} />
            )}
          </div>
          {(list === "diseases" || list === "drugs") && <KnownFilter drugs={drugs} view={drugView} />}
        </div>
      </div>
      {perDrug && <DrugFacts {...drug} />}
      {list === "diseases" && (
        <PairList
          source={drugs}
          query={{ drug: drug.drug, exact: true, status, limit: 50 }}
          entity="disease"
          of={drug.name}
          columns={[[rankColumn("drug", "Rank")], [...statusColumns(drugs), ...scoreColumns(drugs)]]}
          explain={explain}
        />
      )}
      {list === "mirnas" && (
        <PairList
          source={drugs}
          query={{ table: "mirnas", drug: drug.drug, exact: true, limit: 20 }}
          entity="mirna"
          of={drug.name}
          columns={[[], [linkColumn, scoreColumn]]}
        />
      )}
      {list === "drugs" && (
        <PairList
          source={drugs}
          query={{ disease, exact: true, status, limit: 50 }}
          entity="drug"
          of={disease}
          columns={[
            [rankColumn("disease", "Rank")],
            [...statusColumns(drugs), ...drugColumns(drugs), ...scoreColumns(drugs)],
          ]}
          explain={explain}
        />
      )}
      {list === "overview" && <Table label="All drugs" rows={summaries} columns={OVERVIEW} />}
      {list === "pairs" && (
        <PairBrowser
          source={drugs}
          view={drugTableView}
          entities={["drug", "disease"]}
          columns={[
            ...statusColumns(drugs),
            ...drugColumns(drugs),
            ...scoreColumns(drugs),
            specificityColumn,
            rankColumn("drug"),
          ]}
          explain={explain}
        >
          <KnownFilter drugs={drugs} view={drugTableView} />
        </PairBrowser>
      )}
    </>
  );
}

function Scored({ drugs }: { drugs: DrugPrediction }) {
  const loaded = useAsync(
    async (control) => {
      const summaries = (await drugs.drugs(control)).sort((one, other) => other.ownMirnas - one.ownMirnas);
      const [best] = (await drugs.query({ drug: summaries[0]?.drug, exact: true, limit: 1 }, control)).rows;
      return { drugs, summaries, firstDisease: best?.disease ?? "" };
    },
    [drugs],
  );
  return (
    <>
      <Notes notes={drugs.report.notes} />
      <Await state={loaded}>{(lists) => <Lists {...lists} />}</Await>
    </>
  );
}

/** The first visit scores the drugs. After that, changed settings wait for the user as everywhere. */
function Drugs() {
  useLayoutEffect(() => {
    if (!drugPrediction.value && !drugPrediction.outdated && !task.value) runDrugs();
  }, []);
  return <NeedsDrugs>{(drugs) => <Scored drugs={drugs} />}</NeedsDrugs>;
}

export function DrugResults() {
  return <NeedsStudy>{({ report }) => (hasLayer(report, "drug-mirna") ? <Drugs /> : <NoDrugs />)}</NeedsStudy>;
}

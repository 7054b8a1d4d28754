import { type Prediction, words } from "mircause";
import type { FunctionComponent } from "preact";
import { DrugResults } from "../drugs/results.tsx";
import { NetworksPanel } from "../networks/panel.tsx";
import { studyOptions } from "../state/inputs.ts";
import { href, route } from "../state/route.ts";
import { drugPrediction, prediction } from "../state/study.ts";
import { counted } from "../ui/format.ts";
import { Notes, Screen, Tabs } from "../ui/layout.tsx";
import { NeedsPrediction } from "../ui/needs.tsx";
import { AllPairs } from "./all-pairs.tsx";
import { RunReport } from "./run-report.tsx";
import { Shortlist } from "./shortlist.tsx";

const withPrediction = (Panel: FunctionComponent<{ prediction: Prediction }>) => () => (
  <NeedsPrediction>
    {(current) => (
      <>
        <Notes notes={current.report.notes} />
        <Panel prediction={current} />
      </>
    )}
  </NeedsPrediction>
);

const SHORTLIST = withPrediction(Shortlist);

const PANELS: [path: string, title: string, panel: FunctionComponent][] = [
  ["results", "Shortlist", SHORTLIST],
  ["results/table", "All pairs", withPrediction(AllPairs)],
  ["results/drugs", "Drugs", DrugResults],
  ["results/networks", "Networks", NetworksPanel],
  ["results/report", "Run report", withPrediction(RunReport)],
];

/** What was scored, and by which model. */
function summary(forDrugs: boolean): string | undefined {
  const report = (forDrugs ? drugPrediction : prediction).value?.report;
  if (!report) return undefined;
  const rows = "drugs" in report ? counted(report.drugs, "drug") : counted(report.mirnas, "miRNA");
  const meaning = studyOptions.value.anyAssociation
    ? "Associations to test, not causes."
    : "A ranking to test, not a proof.";
  return `${words.modelTitle(report.options.model ?? "")} model, ${rows} × ${counted(report.diseases, "disease")}. ${meaning}`;
}

export function ResultsScreen() {
  const Panel = PANELS.find(([path]) => path === route.value)?.[2] ?? SHORTLIST;
  const forDrugs = Panel === DrugResults;
  const lead = summary(forDrugs);
  const actions = lead && (
    <>
      <a class="button quiet" href={href(forDrugs ? "run/drugs" : "run")}>
        {forDrugs ? "Change the model, or add a drug" : "Change the model"}
      </a>
      <a class="button" href={href(forDrugs ? "quality/drugs" : "quality")}>
        How good is this ranking?
      </a>
    </>
  );
  return (
    <Screen title="Results" lead={lead ?? "Candidates to test, with the reasons for each."} actions={actions}>
      <Tabs label="Results" tabs={PANELS.map(([path, title]) => [path, title])} />
      <Panel />
    </Screen>
  );
}

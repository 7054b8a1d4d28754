import type { NetworkReport, Prediction, PredictionReport, Seconds, SolverReport } from "mircause";
import { count, decimal, listed, percent, score } from "../ui/format.ts";
import { Badge, Section, Stats } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Weights } from "./weights.tsx";

type Solve = Partial<NetworkReport> & { view: string; solver: SolverReport; weight?: number };

const share = (value?: number) => (value === undefined ? "–" : percent(value));

const SOLVES: Column<Solve>[] = [
  { title: "Network", cell: ({ view }) => view },
  { title: "Weight", numeric: true, cell: ({ weight }) => decimal(weight, 2) },
  { title: "Threshold", numeric: true, cell: ({ threshold }) => decimal(threshold) },
  { title: "Density", numeric: true, cell: ({ density }) => share(density) },
  { title: "After imputation", numeric: true, cell: ({ imputedDensity }) => share(imputedDensity) },
  { title: "Distinct rows", numeric: true, cell: ({ solver }) => count(solver.groups) },
  { title: "Objective", numeric: true, cell: ({ solver }) => decimal(solver.objective) },
  { title: "Gap", numeric: true, cell: ({ solver }) => score(solver.gap) },
  { title: "Iterations", numeric: true, cell: ({ solver }) => count(solver.iterations) },
  { title: "Converged", cell: ({ solver }) => (solver.converged ? "yes" : <Badge kind="warning">no</Badge>) },
];

function Networks({ report }: { report: PredictionReport }) {
  const { networks, views, diseaseSolver, tuning } = report;
  const solves: Solve[] = networks.map((network, index) => ({ ...network, weight: views[index]?.weight }));
  if (diseaseSolver) solves.push({ view: "diseases", solver: diseaseSolver });
  const lead =
    "Density is the share of miRNA pairs that a network joins. Smoothing over a dense one merges miRNAs, which " +
    "then score alike: few distinct rows mean that the view tells little apart.";
  return (
    <Section title="Networks" lead={lead}>
      <Table label="Networks and solver" rows={solves} columns={SOLVES} />
      {tuning && (
        <p>
          Tuning chose these weights and thresholds. It took the AUROC, cross-validated on the training pairs, from{" "}
          {decimal(tuning.before)} to {decimal(tuning.after)}. Turn it off to set weights by hand.
        </p>
      )}
    </Section>
  );
}

function Times({ seconds }: { seconds: Seconds }) {
  const stages = Object.entries(seconds.stages).sort(([, one], [, other]) => other - one);
  const lead = `${decimal(seconds.compute, 2)} seconds in all. Stages run side by side, and those done before are not repeated.`;
  return (
    <Section title="Time" lead={lead}>
      {stages.length > 0 && (
        <div class="prose">
          <Table
            label="Time by stage"
            rows={stages}
            step={8}
            columns={[
              { title: "Stage", cell: ([stage]) => stage },
              { title: "Seconds", numeric: true, cell: ([, time]) => decimal(time, 2) },
            ]}
          />
        </div>
      )}
    </Section>
  );
}

export function RunReport({ prediction }: { prediction: Prediction }) {
  const { report } = prediction;
  const isDni = report.options.model === "dni-mdcap";
  const sizes: [string, number][] = [
    ["known causal pairs", report.known],
    ["pairs only associated", report.associated],
    ["miRNAs with no known link", report.unlinkedMirnas],
    ["diseases with no known link", report.unlinkedDiseases],
  ];
  if (isDni) sizes.splice(2, 0, ["imputed pairs", report.imputed]);
  const read = [...report.views.map(({ name }) => name), ...(report.diseaseSimilarity ? ["disease similarity"] : [])];
  return (
    <>
      <Stats items={sizes.map(([label, size]) => [label, count(size)])} />
      <p>
        {read.length > 0
          ? `Beside the known links, the model read ${listed(read)}.`
          : "The model read only the known links."}{" "}
        The seed was {report.options.seed}.
      </p>
      {isDni && !report.tuning && report.views.length > 1 && <Weights prediction={prediction} />}
      {isDni && <Networks report={report} />}
      <Times seconds={report.seconds} />
    </>
  );
}

import {
  type DrugEvidence,
  type DrugExplanation,
  type DrugPath,
  type DrugPrediction,
  drugPathFigure,
  type PairRow,
  type PathLink,
} from "mircause";
import { useCallback } from "preact/hooks";
import { type Draw, Figure } from "../figures/figure.tsx";
import { Papers } from "../results/papers.tsx";
import { Await, useAsync } from "../ui/async.tsx";
import { percent } from "../ui/format.ts";
import { Badge } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";

const DRAWN_PATHS = 8;
const LISTED_PATHS = 200;

const EVIDENCE: Record<DrugEvidence, [string, string]> = {
  own: ["own miRNAs", "Your data reports miRNAs for this drug."],
  borrowed: ["borrowed miRNAs", "Its miRNAs are those of similar drugs."],
  none: ["no miRNA evidence", "Neither this drug nor a similar one has miRNAs."],
};

export function EvidenceBadge({ evidence }: { evidence: DrugEvidence }) {
  const [label, meaning] = EVIDENCE[evidence];
  return (
    <Badge kind={evidence === "none" ? "warning" : evidence} title={meaning}>
      {label}
    </Badge>
  );
}

function Link({ reported, direction, pmids }: PathLink) {
  if (!reported) return <span class="muted">inferred</span>;
  return (
    <>
      {direction === "unknown" ? "reported" : direction}
      <small class="below">
        <Papers pmids={pmids} />
      </small>
    </>
  );
}

const PATHS: Column<DrugPath>[] = [
  {
    title: "miRNA",
    cell: ({ mirna, effect }) => (
      <>
        <span class="name">{mirna}</span>
        <span class="below">{effect !== "unknown" && <Badge kind={effect}>{effect}</Badge>}</span>
      </>
    ),
  },
  { title: "Share", numeric: true, cell: ({ share }) => percent(share) },
  { title: "With the drug", cell: ({ fromDrug }) => <Link {...fromDrug} /> },
  { title: "In the disease", cell: ({ toDisease }) => <Link {...toDisease} /> },
];

function Paths({ why, paths }: { why: DrugExplanation; paths: DrugPath[] }) {
  const having = (effect: DrugPath["effect"]) => paths.filter((path) => path.effect === effect).length;
  const draw = useCallback<Draw>((look) => drugPathFigure(why, look), [why]);
  return (
    <>
      <span class="marks">
        {why.known && <Badge kind="known">known</Badge>}
        <EvidenceBadge evidence={why.drug.evidence} />
        {(["opposing", "mimicking"] as const).map(
          (effect) =>
            having(effect) > 0 && (
              <Badge key={effect} kind={effect}>
                {having(effect)} {effect}
              </Badge>
            ),
        )}
      </span>
      {why.paths.length === 0 ? (
        <p class="muted">No miRNA connects this drug to this disease.</p>
      ) : (
        <>
          <Figure name="drug-paths" draw={draw} />
          <Table label="miRNAs that carry this pair" rows={paths} columns={PATHS} step={DRAWN_PATHS} />
          <small>
            A path is opposing where the drug moves the miRNA against its change in the disease, as a treatment might,
            and mimicking where both move it the same way, as a side effect might.
          </small>
        </>
      )}
    </>
  );
}

/** The miRNAs through which a drug reaches a disease. */
export function DrugPairExplanation({ drugs, row }: { drugs: DrugPrediction; row: PairRow }) {
  const { drug, disease } = row;
  const state = useAsync(
    async (control) => ({
      why: await drugs.explain(drug, disease, DRAWN_PATHS, control),
      paths: (await drugs.explain(drug, disease, LISTED_PATHS, control)).paths,
    }),
    [drugs, drug, disease],
  );
  return <Await state={state}>{(found) => <Paths {...found} />}</Await>;
}

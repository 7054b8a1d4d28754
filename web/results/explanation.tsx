import { signal } from "@preact/signals";
import {
  contributionFigure,
  type Explanation,
  evidenceFigure,
  type PairRow,
  type Prediction,
  type SupportingPair,
  words,
} from "mircause";
import { useCallback } from "preact/hooks";
import { ENTITIES } from "../data/words.ts";
import { type Draw, Figure } from "../figures/figure.tsx";
import { Await, useAsync } from "../ui/async.tsx";
import { type Choice, Segmented } from "../ui/controls.tsx";
import { count, counted, decimal, listed, score, signed } from "../ui/format.ts";
import { Notice, Stats } from "../ui/layout.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Marks } from "./columns.tsx";
import { Papers } from "./papers.tsx";

type Part = "score" | "graph" | "papers";

const PARTS: Choice<Part>[] = [
  ["score", "Parts of the score"],
  ["graph", "Evidence graph"],
  ["papers", "Papers"],
];

/** It stays from pair to pair. */
const part = signal<Part>("score");

function show(next: Part): void {
  part.value = next;
}

const SUPPORT: Column<SupportingPair>[] = [
  {
    title: "Known causal pair",
    cell: ({ mirna, disease, similar }) => (
      <>
        {similar === "mirna" ? mirna : disease}
        <small class="below">with {similar === "mirna" ? disease : mirna}</small>
      </>
    ),
  },
  {
    title: "Similarity",
    cell: ({ view, similarity }) => (
      <>
        {decimal(similarity, 2)}
        <small class="below">{words.viewTitle(view)}</small>
      </>
    ),
  },
  { title: "PMIDs", cell: ({ pmids }) => <Papers pmids={pmids} /> },
];

function Reports({ papers }: Explanation) {
  const kinds = [
    ["Reported as causal", papers.causal],
    ["Reported as associated", papers.nonCausal],
  ] as const;
  return kinds.map(
    ([label, pmids]) =>
      pmids.length > 0 && (
        <p key={label}>
          {label}: <Papers pmids={pmids} />
        </p>
      ),
  );
}

function Reasons({ why }: { why: Explanation }) {
  const { pair, candidates, popularityRank, popularityPart, mirnaLinks, diseaseLinks, imputation, support } = why;
  const drawParts = useCallback<Draw>((look) => contributionFigure(why, look), [why]);
  const drawEvidence = useCallback<Draw>((look) => evidenceFigure(why, look), [why]);
  const rank = pair.rankFor.disease;
  const figures: [string, string][] = [
    ["score", score(pair.score)],
    ["added by popularity", signed(popularityPart, Math.abs(popularityPart) < 1 ? 3 : 2)],
  ];
  if (rank && popularityRank) {
    figures.unshift([`rank of ${count(candidates)}`, count(rank)], ["rank by popularity", count(popularityRank)]);
  }
  return (
    <>
      <Marks row={pair} />
      <Stats items={figures} />
      <div class="facts">
        <p>
          {pair.mirna} is known to cause {counted(mirnaLinks, "disease")}, and {pair.disease} has{" "}
          {counted(diseaseLinks, "known causal miRNA")}.
        </p>
        <Reports {...why} />
        {imputation && (
          <p>
            Imputation {pair.imputed ? "added" : "did not add"} this pair in this run. It adds it with{" "}
            {imputation.imputedIn} of {imputation.seeds} seeds.
          </p>
        )}
      </div>
      {pair.noKnownLink.length > 0 && (
        <Notice tone="warning">
          No causal link is known for {listed(pair.noKnownLink.map((entity) => `this ${ENTITIES[entity].one}`))}, so the
          score rests on similarity and association alone. Trust it less.
        </Notice>
      )}
      <Segmented label="Reasons" value={part.value} choices={PARTS} onChange={show} />
      {part.value === "score" && <Figure name="contributions" draw={drawParts} />}
      {part.value === "graph" && <Figure name="evidence" draw={drawEvidence} />}
      {part.value === "papers" &&
        (support.length > 0 ? (
          <Table label="Known pairs behind this one" rows={support} columns={SUPPORT} />
        ) : (
          <p class="muted">No known causal pair resembles this one.</p>
        ))}
    </>
  );
}

/** Why a miRNA ranks where it does for a disease. */
export function PairExplanation({ prediction, row }: { prediction: Prediction; row: PairRow }) {
  const { mirna, disease } = row;
  const why = useAsync((control) => prediction.explain(mirna, disease, control), [prediction, mirna, disease]);
  return <Await state={why}>{(explanation) => <Reasons why={explanation} />}</Await>;
}

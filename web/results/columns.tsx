/** The columns that the shortlists and the table of all pairs are made of. */
import { type Entity, type Model, type PairRow, type PairStatus, type SortKey, words } from "mircause";
import type { ComponentChildren } from "preact";
import { ENTITIES } from "../data/words.ts";
import { count, decimal, listed, score } from "../ui/format.ts";
import { Badge } from "../ui/layout.tsx";
import type { Column } from "../ui/table.tsx";

export interface PairColumn extends Column<PairRow> {
  sort?: SortKey;
}

export const STATUSES: Record<PairStatus, string> = {
  known: "Already in the study's files; for a miRNA and a disease, as causal.",
  associated: "Reported together, but not as cause and effect.",
  imputed: "Not reported; DNI-MDCAP's imputation added it as a likely pair.",
  new: "Not reported in any of the study's files.",
};

export const nameOf = (row: PairRow, entity: Entity) => (entity === "drug" ? words.drugName(row) : row[entity]);

/** Names that stay whole when the line breaks. */
const unbroken = (names: string[]) =>
  names.map((name, index) => [
    index > 0 && ", ",
    <span key={name} class="unbroken">
      {name}
    </span>,
  ]);

/** A miRNA's mature names and other loci, or a drug's id. */
function aboutName(row: PairRow, entity: Entity): ComponentChildren {
  if (entity === "drug") return nameOf(row, entity) !== row.drug && row.drug;
  if (entity === "disease") return null;
  const matures = row.notes.mature?.split(" ").filter(Boolean) ?? [];
  const loci = row.otherLoci.map(({ mirna }) => mirna);
  return [unbroken(matures), loci.length > 0 && [matures.length > 0 ? "; also " : "also ", unbroken(loci)]];
}

export function nameColumn(entity: Entity): PairColumn {
  const cell = (row: PairRow) => (
    <>
      <span class="name">{nameOf(row, entity)}</span>
      <small class="below">{aboutName(row, entity)}</small>
    </>
  );
  return { title: ENTITIES[entity].title, sort: entity, cell };
}

export function Marks({ row }: { row: PairRow }) {
  const knownLoci = row.otherLoci.flatMap(({ mirna, status }) => (status === "known" ? [mirna] : []));
  const unlinked = row.drug ? [] : row.noKnownLink.map((entity) => `the ${ENTITIES[entity].one}`);
  return (
    <span class="marks">
      <Badge kind={row.status} title={STATUSES[row.status]}>
        {row.status}
      </Badge>
      {row.imputed && row.status !== "imputed" && <Badge kind="imputed">imputed</Badge>}
      {knownLoci.length > 0 && row.status !== "known" && (
        <Badge kind="known" title={`Already known as ${listed(knownLoci)}.`}>
          known locus
        </Badge>
      )}
      {row.mine && <Badge kind="mine">mine</Badge>}
      {unlinked.length > 0 && (
        <Badge kind="warning" title={`There is no known causal link of ${listed(unlinked)}.`}>
          no known link
        </Badge>
      )}
    </span>
  );
}

const rank = (place?: number) => (place ? count(place) : "–");

export const statusColumn: PairColumn = { title: "Status", width: 13, cell: (row) => <Marks row={row} /> };

export const scoreColumn: PairColumn = {
  title: "Score",
  sort: "score",
  numeric: true,
  width: 6,
  cell: (row) => score(row.score),
};

export const specificityColumn: PairColumn = {
  title: "Specificity",
  sort: "specificity",
  numeric: true,
  width: 7.5,
  cell: (row) => decimal(row.specificity, 2),
};

export const rankColumn = (per: Entity, title = `Rank for ${ENTITIES[per].one}`): PairColumn => ({
  title,
  numeric: true,
  width: 6,
  cell: (row) => rank(row.rankFor[per]),
});

export const otherModelColumn = (model: Model, per: Entity): PairColumn => ({
  title: `${words.modelTitle(model)} rank`,
  numeric: true,
  width: 7.5,
  cell: ({ others: { [model]: other } }) => (
    <>
      {rank(other?.rankFor[per])}
      <small class="below">{other && score(other.score)}</small>
    </>
  ),
});

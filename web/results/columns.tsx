/** The columns that the shortlists and the table of all pairs are made of. */
import { type Entity, type Model, modelTitle, type PairRow, type PairStatus, type SortKey } from "mircause";
import { ENTITIES } from "../data/words.ts";
import { count, decimal, listed, score } from "../ui/format.ts";
import { Badge } from "../ui/layout.tsx";
import type { Column } from "../ui/table.tsx";

export interface PairColumn extends Column<PairRow> {
  sort?: SortKey;
  /** In rem, where rows have one height and columns one width. Names share what is left. */
  width?: number;
}

export const STATUSES: Record<PairStatus, { title: string; meaning: string }> = {
  known: { title: "Known", meaning: "Reported in your data, and for a miRNA and a disease, as causal." },
  associated: { title: "Associated", meaning: "Reported together, but not as cause and effect." },
  imputed: { title: "Imputed", meaning: "Not reported; DNI-MDCAP's imputation added it as a likely pair." },
  new: { title: "New", meaning: "Not reported in any of your files." },
};

export const nameOf = (row: PairRow, entity: Entity) => (entity === "drug" ? row.notes.name || row.drug : row[entity]);

/** A miRNA's mature names and other loci, or a drug's id. */
function aboutName(row: PairRow, entity: Entity): string {
  if (entity === "drug") return nameOf(row, entity) === row.drug ? "" : row.drug;
  if (entity === "disease") return "";
  const loci = row.otherLoci.map(({ mirna, status }) => (status === "new" ? mirna : `${mirna} (${status})`));
  return [row.notes.mature, loci.length > 0 && `also ${listed(loci)}`].filter(Boolean).join(" · ");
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
  const unlinked = row.drug ? [] : row.noKnownLink.map((entity) => `the ${ENTITIES[entity].one}`);
  return (
    <span class="marks">
      <Badge kind={row.status} title={STATUSES[row.status].meaning}>
        {row.status}
      </Badge>
      {row.imputed && row.status !== "imputed" && <Badge kind="imputed">imputed</Badge>}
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
  title: `${modelTitle(model)} rank`,
  numeric: true,
  width: 7.5,
  cell: ({ others: { [model]: other } }) => (
    <>
      {rank(other?.rankFor[per])}
      <small class="below">{other && score(other.score)}</small>
    </>
  ),
});

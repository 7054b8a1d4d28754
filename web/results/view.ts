/** What the user is looking at. It lasts from tab to tab and from run to run, and is no part of a project. */
import { effect, signal } from "@preact/signals";
import type {
  Control,
  DrugQuery,
  FileParts,
  Model,
  PairPage,
  PairRow,
  PairStatus,
  PredictionQuery,
  SortKey,
  TableFormat,
} from "mircause";
import { project } from "../state/project.ts";

export type AnyQuery = PredictionQuery & DrugQuery;

/** The scores of miRNAs, or those of drugs. */
export interface PairSource {
  query(query: AnyQuery, control?: Control): Promise<PairPage>;
  export(format: TableFormat, query: AnyQuery, control?: Control): FileParts;
}

export const pairKey = ({ drug, mirna, disease }: PairRow) => JSON.stringify([drug, mirna, disease]);

export const CANDIDATES: PairStatus[] = ["associated", "imputed", "new"];

export interface Filters {
  status: PairStatus[];
  mine: boolean;
  groupLoci: boolean;
  compare: Model[];
}

export interface ShortlistView extends Filters {
  per: "disease" | "mirna";
  disease?: string;
  mirna?: string;
  specific: boolean;
  length: number;
}

export interface TableView extends Filters {
  mirna: string;
  disease: string;
  drug: string;
  exact: boolean;
  sort: SortKey;
  reverse: boolean;
}

export interface DrugView extends Filters {
  list: "diseases" | "mirnas" | "drugs" | "pairs" | "overview";
  drug?: string;
  disease?: string;
}

const FILTERS: Filters = { status: CANDIDATES, mine: false, groupLoci: false, compare: [] };
const SHORTLIST: ShortlistView = { ...FILTERS, groupLoci: true, per: "disease", specific: false, length: 20 };
const SEARCH = { mirna: "", disease: "", drug: "", exact: false };
const TABLE: TableView = { ...FILTERS, ...SEARCH, status: ["known", ...CANDIDATES], sort: "score", reverse: false };
const DRUGS: DrugView = { ...FILTERS, list: "diseases" };

export const shortlistView = signal(SHORTLIST);
export const tableView = signal(TABLE);
export const drugView = signal(DRUGS);
export const drugTableView = signal(TABLE);

effect(() => {
  project.value;
  shortlistView.value = SHORTLIST;
  tableView.value = TABLE;
  drugView.value = DRUGS;
  drugTableView.value = TABLE;
});

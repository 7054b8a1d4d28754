/** Flags that search, filter and sort a table of results. */
import type { Command } from "commander";
import type { Query } from "../node.ts";
import type { Flags } from "./inputs.ts";
import { list, number } from "./settings.ts";

export function addQueryFlags(command: Command, rows: "mirna" | "drug"): void {
  command
    .optionsGroup("Results:")
    .option("--out <file>", "write every pair that passes the filters: .tsv, .csv, either with .gz, .xlsx, or -")
    .option(`--${rows} <text>`, "only names that contain this")
    .option("--disease <text>", "only diseases that contain this")
    .option("--exact", "match whole names")
    .option("--status <list>", "only these of known, associated, imputed and new", list)
    .option("--top <number>", `only the best so many per ${rows === "mirna" ? "disease" : "drug"}`, number)
    .option("--top-per <column>", `count --top per ${rows} or per disease`)
    .option("--specific", "rank by what is specific to the disease")
    .option("--sort <column>", `score (the default), specificity, ${rows} or disease`)
    .option("--limit <number>", "only the first so many", number);
}

export function queryOf(flags: Flags): Query {
  const fields = [
    "mirna",
    "drug",
    "disease",
    "exact",
    "status",
    "top",
    "topPer",
    "specific",
    "sort",
    "limit",
    "groupLoci",
  ];
  return Object.fromEntries(fields.filter((field) => field in flags).map((field) => [field, flags[field]]));
}

/** Without --out, a terminal gets the best candidates. */
export const shortlist = (query: Query): Query => ({
  status: ["associated", "imputed", "new"],
  ...(query.top ? {} : { limit: 20 }),
  ...query,
});

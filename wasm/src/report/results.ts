/** The sections of a report that show results. */

import type { Control } from "../control.ts";
import type { DrugPrediction, DrugQuery } from "../drugs.ts";
import * as figures from "../figures/index.ts";
import type { Content } from "../figures/markup.ts";
import { decimals, drugName, modelTitle, percent, significant, viewTitle, whole } from "../figures/words.ts";
import type { DrugEvaluation, EvaluationReport, NetworkReport, PairRow } from "../generated/api.ts";
import type { Prediction } from "../prediction.ts";
import type { Query } from "../table.ts";
import { counts, figure, list, paragraph, section, subsection, table, verdict } from "./parts.ts";
import { drugMeasuresTable, hitsTable, measuresTable } from "./tables.ts";
import { drugVerdictOf, splitSentence, verdictOf } from "./verdict.ts";

const SHORTLIST = 20;
const MOST_ROWS = 500;
const MOST_PATHS = 8;

/** By default the best pairs that are not known. */
const shortlistOf = <Given extends Query>(query: Given): Given => ({
  ...query,
  status: query.status ?? ["associated", "imputed", "new"],
  limit: Math.min(query.limit || (query.top ? MOST_ROWS : SHORTLIST), MOST_ROWS),
});

const share = (rows: PairRow[], total: number) => `The first ${whole(rows.length)} of ${whole(total)} matching pairs.`;
const rank = (place?: number) => (place === undefined ? "–" : whole(place));
const chart = (rows: PairRow[], { specific, sort }: Query) =>
  figure(figures.shortlistFigure(rows, { by: specific || sort === "specificity" ? "specificity" : "score" }));

function caveatOf({ status, otherLoci, noKnownLink }: PairRow): string | undefined {
  const known = status !== "known" && otherLoci.find((locus) => locus.status === "known");
  if (known) return `known as ${known.mirna}`;
  return noKnownLink.length > 0 ? "rests on similarity alone" : undefined;
}

function networksTable(networks: NetworkReport[]): Content {
  const rows = networks.map(({ view, threshold, density, imputedDensity, solver }) => [
    viewTitle(view),
    threshold === undefined ? "–" : significant(threshold),
    percent(density),
    percent(imputedDensity),
    whole(solver.iterations),
    solver.converged ? "yes" : "no",
  ]);
  const header = ["Network", "Threshold", "Density", "After imputation", "Iterations", "Converged"];
  return rows.length > 0 && subsection("Networks", table({ title: "Networks", header, rows }));
}

export async function predictionSection(prediction: Prediction, query: Query, control?: Control): Promise<Content> {
  const { options, mirnas, diseases, known, associated, networks, notes } = prediction.report;
  const { rows, total } = await prediction.query(shortlistOf(query), control);
  const why = rows[0] && (await prediction.explain(rows[0].mirna, rows[0].disease, control));
  const cells = rows.map((row) => [
    { text: row.mirna, detail: row.notes.mature },
    row.disease,
    { text: row.status, detail: caveatOf(row) },
    significant(row.score),
    rank(row.rankFor.disease),
  ]);
  const header = ["miRNA", "Disease", "Status", "Score", "Rank in the disease"];
  return section(
    "miRNAs that may cause a disease",
    counts([
      ["Model", modelTitle(options.model)],
      ["miRNAs", whole(mirnas)],
      ["Diseases", whole(diseases)],
      ["Known causal pairs", whole(known)],
      ["Only associated", whole(associated)],
    ]),
    list("ul", notes),
    chart(rows, query),
    why &&
      subsection(
        "Shortlist",
        paragraph(share(rows, total), "muted"),
        table({ title: "Shortlist", header, rows: cells, labelColumns: 3 }),
      ),
    why &&
      subsection(
        "Why the first pair ranks there",
        figure(figures.contributionFigure(why)),
        figure(figures.evidenceFigure(why)),
      ),
    networksTable(networks),
  );
}

export function evaluationSection(report: EvaluationReport): Content {
  const columns = [figures.rocFigure(report), figures.precisionRecallFigure(report), figures.violinFigure(report)];
  if (report.model !== "popularity") columns.push(figures.violinFigure(report, { model: "popularity" }));
  const hits = hitsTable(report);
  return section(
    "How good the ranking is",
    verdict(verdictOf(report)),
    list("ul", report.notes, "muted"),
    subsection(
      "Measures",
      paragraph(splitSentence(report), "muted"),
      table(measuresTable(report.details, report.model)),
    ),
    figure(figures.measuresFigure(report)),
    columns.map((svg) => figure(svg, "column")),
    report.ablations.length > 0 && figure(figures.ablationFigure(report)),
    subsection(hits.title, table(hits)),
  );
}

export async function drugSection(drugs: DrugPrediction, query: DrugQuery, control?: Control): Promise<Content> {
  const { options, own, borrowed, withoutEvidence, diseases, notes } = drugs.report;
  const { rows, total } = await drugs.query(shortlistOf(query), control);
  const why = rows[0]?.disease && (await drugs.explain(rows[0].drug, rows[0].disease, MOST_PATHS, control));
  const cells = rows.map((row) => [
    drugName(row),
    row.disease || row.mirna,
    row.status,
    row.notes.evidence ?? "",
    significant(row.score),
    decimals(row.notes.drug_auroc ? Number(row.notes.drug_auroc) : undefined),
  ]);
  const header = [
    "Drug",
    query.table === "mirnas" ? "miRNA" : "Disease",
    "Status",
    "miRNA evidence",
    "Score",
    "Drug's AUROC",
  ];
  return section(
    "Drugs that may act through miRNAs",
    counts([
      ["Model", modelTitle(options.model ?? "")],
      ["Diseases", whole(diseases)],
      ["Drugs with own miRNAs", whole(own)],
      ["With borrowed ones", whole(borrowed)],
      ["With none", whole(withoutEvidence)],
    ]),
    list("ul", ["A link may be a treatment or a side effect: the score does not say which.", ...notes]),
    chart(rows, query),
    rows.length > 0 &&
      subsection(
        "Shortlist",
        paragraph(share(rows, total), "muted"),
        table({ title: "Drug shortlist", header, rows: cells, labelColumns: 4 }),
      ),
    why && figure(figures.drugPathFigure(why)),
  );
}

export function drugEvaluationSection(evaluation: DrugEvaluation, model: string): Content {
  return section(
    "How good the drug ranking is",
    verdict(drugVerdictOf(evaluation, model)),
    subsection("Measures", paragraph(evaluation.protocol, "muted"), table(drugMeasuresTable(evaluation, model))),
    [figures.drugRocFigure, figures.drugHistogramFigure].map((draw) => figure(draw(evaluation, { model }), "column")),
  );
}

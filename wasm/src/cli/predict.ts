import { htmlReport, type Model, type PairPage, type PredictionReport } from "../node.ts";
import { documentPath, REPORT_FLAG } from "./documents.ts";
import { formatOf } from "./output.ts";
import { addQueryFlags, queryOf, shortlist } from "./query.ts";
import { studyCommand } from "./session.ts";
import { addModelFlags, list } from "./settings.ts";
import { counted, table } from "./text.ts";

function summary(report: PredictionReport): string {
  const size = `${counted(report.mirnas, "miRNA")} x ${counted(report.diseases, "disease")}`;
  const lines = [`${report.options.model}: ${size}, ${counted(report.known, "known causal pair")}`];
  const solves = [
    ...report.networks,
    ...(report.diseaseSolver ? [{ view: "diseases", solver: report.diseaseSolver }] : []),
  ];
  const rows = solves.map(({ view, solver }, index) => {
    const { threshold, density, imputedDensity } = report.networks[index] ?? {};
    const network = [report.views[index]?.weight, threshold, density, imputedDensity];
    return [view, ...network, solver.objective.toFixed(3), solver.iterations, solver.converged ? "yes" : "no"];
  });
  const header = ["Network", "Weight", "Threshold", "Density", "Imputed", "Objective", "Iterations", "Converged"];
  if (rows.length > 0) lines.push(table(header, rows));
  return lines.join("\n");
}

function pairsText({ rows }: PairPage, compare: Model[] = []): string {
  const cells = rows.map((row) => [
    ...[row.mirna, row.disease, row.score, row.rankFor.disease],
    row.noKnownLink.length > 0 ? `${row.status} (no known link: ${row.noKnownLink.join(", ")})` : row.status,
    ...compare.map((model) => row.others[model]?.rankFor.disease),
  ]);
  return table(["miRNA", "Disease", "Score", "Rank", "Status", ...compare.map((model) => `Rank by ${model}`)], cells);
}

export const predictCommand = () =>
  studyCommand({
    name: "predict",
    summary: "score every miRNA-disease pair",
    flags(command) {
      addQueryFlags(command, "mirna");
      command
        .option(...REPORT_FLAG)
        .option("--group-loci", "only the best locus of each miRNA")
        .option("--compare <models>", "other models' scores and ranks beside each pair", list);
      addModelFlags(command);
    },
    async run(session) {
      const { out, compare } = session.flags as { out?: string; compare?: Model[] };
      if (out) session.checkWritable(out);
      const reportPath = documentPath(session, "report");
      const study = await session.open();
      const prediction = await study.predict(await session.options(), session.control);
      const { report } = prediction;
      const query = queryOf(session.flags);
      if (reportPath)
        await session.write(reportPath, await htmlReport({ prediction }, { shortlist: query }, session.control));
      if (out) {
        await session.write(out, prediction.export(formatOf(out), { ...query, compare }, session.control));
        return { report, text: out === "-" ? undefined : summary(report) };
      }
      const page = await prediction.query({ ...shortlist(query), compare }, session.control);
      return { report: { ...report, pairs: page.rows }, text: `${summary(report)}\n\n${pairsText(page, compare)}` };
    },
  });

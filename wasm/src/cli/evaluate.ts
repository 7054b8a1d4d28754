import { existsSync, statSync } from "node:fs";
import { MEASURES } from "../figures/words.ts";
import { type EvaluationReport, htmlReport, type Measures, MircauseError, verdictOf } from "../node.ts";
import { documentPath, evaluationPlots, REPORT_FLAG } from "./documents.ts";
import type { FileFlags } from "./inputs.ts";
import { studyCommand } from "./session.ts";
import { addModelFlags, number, settingsOf, withSettings } from "./settings.ts";
import { counted, table } from "./text.ts";

export const EVALUATION_FILES: FileFlags = {
  test: ["test", "causal pairs to hold out"],
  scores: ["scores", "another tool's scores, to evaluate in place of a model"],
};

/** One column per model. `extra` may add to a cell. */
export function measuresText(
  models: Record<string, Measures>,
  extra = (_model: string, _field: keyof Measures) => "",
): string {
  const cell = (model: string, field: keyof Measures) => models[model]?.[field]?.toFixed(3).concat(extra(model, field));
  const names = Object.keys(models);
  return table(
    ["", ...names],
    MEASURES.map(({ field, title }) => [title, ...names.map((model) => cell(model, field))]),
  );
}

function evaluationText({ split, folds, heldOut, model, measures, details, ablations }: EvaluationReport): string {
  const interval = (name: string, field: keyof Measures) => {
    const [lower, upper] = [details[name]?.lower[field], details[name]?.upper[field]];
    return lower === undefined ? "" : ` (${lower.toFixed(3)} to ${upper?.toFixed(3)})`;
  };
  const tops = (details[model]?.hits ?? []).map(({ k }, cut) => [
    `Share in a disease's top ${k}`,
    ...Object.values(details).map(({ hits }) => hits[cut]?.withinDisease),
  ]);
  const tests = (details[model]?.tests ?? []).map(({ first, second, test }) => [
    `${first} against ${second}`,
    test.effect,
    test.log10P,
  ]);
  const parts = [
    `Split: ${split}, ${counted(folds, "fold")}, ${counted(heldOut, "held-out pair")}. In brackets: 95% bootstrap intervals.`,
    measuresText(measures, interval),
    table(["", ...Object.keys(details)], tops),
    table([`Rank-sum tests of ${model}`, "Effect", "log10 p"], tests),
  ];
  const ablated = ablations.map(({ without, measures }) => [
    without,
    ...MEASURES.map(({ field }) => measures[field]?.toFixed(3)),
  ]);
  if (ablated.length > 0) parts.push(table(["Without", ...MEASURES.map(({ title }) => title)], ablated));
  return parts.join("\n\n");
}

export const evaluateCommand = () =>
  studyCommand({
    name: "evaluate",
    summary: "measure a model, or another tool's scores, on held-out pairs beside popularity",
    files: EVALUATION_FILES,
    flags(command) {
      command
        .optionsGroup("Evaluation:")
        .option(
          "--split <kind>",
          "test, fifth, folds, time, diseases or mirnas; by default, what the other flags imply",
        )
        .option("--folds <number>", "how many folds (default 10)", number)
        .option("--pmid-before <number>", "train on rows below this PMID, and test on later pairs", number)
        .option("--negative-ratio <number>", "sample so many negatives per positive, in place of all", number)
        .option("--compare <models>", "other models to measure on the same split")
        .option("--ablations", "measure again without imputation, and without each view")
        .option("--replicates <number>", "bootstrap replicates (default 200)", number)
        .option("--out <folder>", "write the report, the held-out pairs and the plots there")
        .option(...REPORT_FLAG);
      addModelFlags(command);
    },
    async run(session) {
      const { flags } = session;
      const out = flags.out as string | undefined;
      if (out && existsSync(out) && !statSync(out).isDirectory())
        throw new MircauseError("option", `${out} is not a folder.`);
      const ways = ["test", "folds", "pmidBefore"].filter((flag) => flag in flags);
      if (ways.length > 1 && !flags.split)
        throw new MircauseError("option", "Give only one of --test, --folds and --pmid-before.");
      const reportPath = documentPath(session, "report");
      const study = await session.open();
      const implied = ways.map((flag) => `split=${flag === "pmidBefore" ? "time" : flag}`);
      const settings = settingsOf(
        flags,
        "split",
        "folds",
        "pmidBefore",
        "negativeRatio",
        "compare",
        "ablations",
        "replicates",
      );
      const evaluation = withSettings(
        session.project.evaluation ?? {},
        [...implied, ...settings],
        await session.engine.describe("evaluation"),
      );
      session.project.evaluation = evaluation;
      const options = await session.options();
      const report = await study.evaluate(options, evaluation, session.control);
      const text = `${evaluationText(report)}\n\n${verdictOf(report).headline}`;
      if (reportPath) {
        const prediction = report.model === "scores" ? undefined : await study.predict(options, session.control);
        await session.write(
          reportPath,
          await htmlReport({ study, prediction, evaluation: report }, {}, session.control),
        );
      }
      if (out) {
        const files = {
          "report.json": JSON.stringify(report, null, 1),
          "report.txt": `${text}\n`,
          "held-out.tsv": await study.heldOut(options, evaluation),
          ...evaluationPlots(study, report),
        };
        await session.writeFolder(out, files);
      }
      return { report, text };
    },
  });

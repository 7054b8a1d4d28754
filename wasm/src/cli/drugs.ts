import {
  type DrugEvaluation,
  type DrugExplanation,
  type DrugModel,
  type DrugQuery,
  type DrugReport,
  type DrugSettings,
  type DrugTable,
  drugPathFigure,
  htmlReport,
  MircauseError,
  type PairPage,
} from "../node.ts";
import { documentPath, figureOptions, REPORT_FLAG } from "./documents.ts";
import { type FileFlags, repeated } from "./inputs.ts";
import { formatOf } from "./output.ts";
import { addQueryFlags, queryOf, shortlist } from "./query.ts";
import { type Session, studyCommand } from "./session.ts";
import { list, number, settingsOf, withSettings } from "./settings.ts";
import { counted, figure, table } from "./text.ts";

export const DRUG_FILES: FileFlags = {
  "drug-mirna": ["drug-mirna", "drug-miRNA links: your own list, or SM2miR"],
  "mirna-disease": ["associations", "miRNA-disease pairs, the same as --associations"],
  "drug-similarity": ["drug-similarity", "a drug similarity"],
  "mirna-similarity": ["similarity", "a miRNA similarity"],
  drugs: ["drugs", "drugs with their names and SMILES"],
  fingerprints: ["fingerprints", "chemical fingerprints of drugs"],
  "side-effects": ["side-effects", "side effects of drugs"],
  "drug-targets": ["drug-targets", "target genes of drugs"],
  known: ["known", "drug-disease links to learn from"],
  gold: ["gold", "drug-disease links to evaluate against"],
};

interface DrugFlags {
  out?: string;
  table?: DrugTable;
  compare?: DrugModel[];
  evaluate?: boolean;
  explain?: boolean;
  drug?: string;
  disease?: string;
  set?: string[];
}

function summary({ options, drugs, mirnas, diseases, own, borrowed, withoutEvidence }: DrugReport): string {
  const size = [counted(drugs, "drug"), counted(mirnas, "miRNA"), counted(diseases, "disease")].join(" x ");
  return `${options.model}: ${size}\nmiRNA evidence of drugs: ${own} own, ${borrowed} borrowed, ${withoutEvidence} none`;
}

function evaluationText({ protocol, models }: DrugEvaluation): string {
  const rows = Object.entries(models).map(([model, { measures }]) => [
    model,
    ...[measures.auroc, measures.averagePrecision, measures.withinDrug].map((value) => value.toFixed(3)),
    measures.sharedTopTen,
  ]);
  const header = ["Model", "Pooled AUROC", "Average precision", "AUROC per drug", "Drugs sharing a top ten"];
  return `${protocol}\n${table(header, rows)}`;
}

function pairsText({ rows }: PairPage, columns?: DrugTable): string {
  return table(
    ["Drug", columns === "mirnas" ? "miRNA" : "Disease", "Score", "Status", "miRNA evidence", "Drug's AUROC"],
    rows.map(({ disease, mirna, score, status, notes }) => [
      notes.name,
      disease || mirna,
      score,
      status,
      notes.evidence,
      notes.drug_auroc || undefined,
    ]),
  );
}

function explanationText({ drug, disease, score, paths, otherMirnas, otherShare }: DrugExplanation): string {
  const rows = paths.map(({ mirna, share, fromDrug, toDisease, effect }) => [
    mirna,
    share,
    ...[fromDrug, toDisease].map(({ reported, direction }) => (reported ? direction : "inferred")),
    effect,
  ]);
  if (otherMirnas > 0) rows.push([`${otherMirnas} more`, otherShare]);
  const header = ["miRNA", "Share", "Drug moves it", "Disease moves it", "Effect"];
  const body = rows.length > 0 ? table(header, rows) : "No miRNA connects them.";
  return `${drug.name} and ${disease}: score ${figure(score)}, miRNA evidence: ${drug.evidence}\n${body}`;
}

async function settingsFor(session: Session): Promise<DrugSettings> {
  const { flags, engine, project } = session;
  const prediction = (await engine.describe("prediction")).map((info) => ({
    ...info,
    path: `prediction.${info.path}`,
  }));
  const settings = [
    ...settingsOf(flags, "model", "seed", "layer", "leaveOneOut", "folds"),
    ...settingsOf(flags, "seed").map((setting) => `prediction.${setting}`),
    ...((flags as DrugFlags).set ?? []),
  ];
  const known = [...(await engine.describe("drugs")), ...prediction];
  const chosen = withSettings<DrugSettings>({ ...project.drugs, prediction: project.options ?? {} }, settings, known);
  const { prediction: options, ...drugs } = chosen;
  session.project = { ...project, options, drugs };
  return chosen;
}

async function run(session: Session) {
  const { control } = session;
  const flags = session.flags as DrugFlags;
  const { out, compare, drug, disease } = flags;
  if (flags.explain && !(drug && disease)) throw new MircauseError("option", "--explain needs --drug and --disease.");
  if (out) session.checkWritable(out);
  const [reportPath, figurePath] = [documentPath(session, "report"), documentPath(session, "figure")];
  if (figurePath && !flags.explain) throw new MircauseError("option", "--figure needs --explain.");
  const study = await session.open();
  const prediction = await study.drugs(await settingsFor(session), control);
  const hasGold = study.report.files.some((file) => file.role === "gold");
  const evaluates = hasGold || flags.evaluate || compare || prediction.report.options.folds > 0;
  const evaluation = evaluates ? await prediction.evaluate(compare, control) : undefined;
  const explanation = flags.explain
    ? await prediction.explain(drug ?? "", disease ?? "", undefined, control)
    : undefined;

  const query: DrugQuery = { topPer: "drug", ...queryOf(session.flags), table: flags.table };
  if (reportPath) {
    await session.write(
      reportPath,
      await htmlReport({ drugs: prediction, drugEvaluation: evaluation }, { drugShortlist: query }, control),
    );
  }
  if (figurePath && explanation) await session.write(figurePath, drugPathFigure(explanation, figureOptions(study)));
  if (out) await session.write(out, prediction.export(formatOf(out), query, control));
  const page = out || explanation ? undefined : await prediction.query(shortlist(query), control);

  const measures = Object.entries(evaluation?.models ?? {}).map(([model, { measures }]) => [model, measures]);
  const parts = [
    summary(prediction.report),
    evaluation && evaluationText(evaluation),
    explanation && explanationText(explanation),
    page && pairsText(page, flags.table),
  ];
  return {
    report: {
      ...prediction.report,
      measures: Object.fromEntries(measures),
      evaluation,
      explanation,
      pairs: page?.rows,
    },
    text: out === "-" ? undefined : parts.filter(Boolean).join("\n\n"),
  };
}

export const drugsCommand = () =>
  studyCommand({
    name: "drugs",
    summary: "score every drug-disease pair through miRNAs",
    files: DRUG_FILES,
    flags(command) {
      addQueryFlags(command, "drug");
      command
        .option("--table <columns>", "diseases (the default), or mirnas for each drug's miRNAs")
        .option("--explain", "list the miRNAs that carry the pair of --drug and --disease")
        .option("--figure <file>", "with --explain, draw those miRNAs as SVG")
        .option(...REPORT_FLAG)
        .optionsGroup("Model:")
        .option("--model <name>", "learned (the default with --known), specific, mirddcr, hypergeometric or popularity")
        .option("--layer <kind>", "the miRNA-disease layer: all (the default), causal or predicted")
        .option("--leave-one-out", "compute each drug's row without its own miRNAs")
        .option(
          "--set <option=value>",
          'any option that "mircause options drugs" lists, or prediction.OPTION',
          repeated,
        )
        .optionsGroup("Evaluation:")
        .option("--folds <number>", "learned scores each fold of drugs from the other drugs' links", number)
        .option("--evaluate", "measure against the known links, where there is no --gold")
        .option("--compare <models>", "other models to measure beside this one and popularity", list);
    },
    run,
  });

/** A run as one HTML file, which holds no script and fetches nothing. */

import type { Control } from "../control.ts";
import type { DrugQuery } from "../drugs.ts";
import { type Content, element } from "../figures/markup.ts";
import { significant, whole } from "../figures/words.ts";
import type { Entity, InputReport, LayerSide } from "../generated/api.ts";
import type { Query } from "../table.ts";
import { coreFacts, methodsParagraph } from "./methods.ts";
import { list, paragraph, section, subsection, table } from "./parts.ts";
import { drugEvaluationSection, drugSection, evaluationSection, predictionSection } from "./results.ts";
import { type Run, studyOf, syntheticNote } from "./run.ts";
import { drugSettingsOf, type Setting, settingsOf } from "./settings.ts";
import { STYLE } from "./style.ts";

export interface ReportOptions {
  title?: string;
  /** Which pairs to list, at most 500. By default the 20 best that are not known. */
  shortlist?: Query;
  drugShortlist?: DrugQuery;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const NAMES: Record<Entity, string> = { mirna: "miRNAs", disease: "diseases", drug: "drugs" };

function inputSection({ files, coverage, layers }: InputReport): Content {
  const read = files.map(({ file, sheet, role, view, reasons, rows, used, duplicate, leftOut }) => [
    {
      text: sheet ? `${file}: ${sheet}` : file,
      detail: reasons.map(({ count, reason }) => `${whole(count)} left out: ${reason}`).join("; "),
    },
    { text: role, detail: view },
    ...[rows, used, duplicate, leftOut].map((count) => whole(count)),
  ]);
  const covered = coverage.map(({ entity, name, covered, missing }) => [
    name,
    NAMES[entity],
    whole(covered),
    whole(missing.length),
  ]);
  const side = ({ entity, count, linked, meanDegree }: LayerSide) => ({
    text: `${whole(linked)} of ${whole(count)} ${NAMES[entity]}`,
    detail: `mean degree ${significant(meanDegree)}`,
  });
  const linked = layers.map(({ name, links, rows, columns }) => [name, side(rows), side(columns), whole(links)]);
  return section(
    "Inputs",
    table({
      title: "Files",
      header: ["File", "Read as", "Rows", "Used", "Duplicate", "Left out"],
      rows: read,
      labelColumns: 2,
    }),
    subsection(
      "Links",
      table({ title: "Links", header: ["Kind", "From", "To", "Links"], rows: linked, labelColumns: 3 }),
    ),
    covered.length > 0 &&
      subsection(
        "Coverage",
        table({ title: "Coverage", header: ["Data", "Of", "With data", "Without"], rows: covered, labelColumns: 2 }),
      ),
  );
}

const settingsList = (title: string, settings: Setting[]) =>
  settings.length > 0 &&
  subsection(
    title,
    list(
      "ul",
      settings.map(({ path, value, changed }) => `${path} = ${value}${changed ? " (changed)" : ""}`),
      "settings",
    ),
  );

/** Shortlists, figures, evaluations, methods and inputs. The same run always gives the same bytes. */
export async function htmlReport(run: Run, options: ReportOptions = {}, control?: Control): Promise<string> {
  const { prediction, evaluation, drugs, drugEvaluation } = run;
  const { title = "mircause report", shortlist = {}, drugShortlist = {} } = options;
  const study = studyOf(run);
  const [core, methods] = [await coreFacts(study), await methodsParagraph(run)];
  const warning = syntheticNote(study);
  const content = [
    element("h1", {}, title),
    paragraph(`Made with mircause ${core.version}. Scores order candidates for testing; they are no proof.`, "muted"),
    warning && paragraph(warning, "notice"),
    study.inputs.options.anyAssociation &&
      paragraph('Every association was taken as causal, so "causal" here means only "associated".', "notice"),
    prediction && (await predictionSection(prediction, shortlist, control)),
    evaluation && evaluationSection(evaluation),
    drugs && (await drugSection(drugs, drugShortlist, control)),
    drugEvaluation && drugEvaluationSection(drugEvaluation, drugs?.report.options.model ?? ""),
    section(
      "Methods",
      methods.paragraphs.map((text) => paragraph(text)),
      list("ol", methods.references, "references"),
      paragraph(
        element("small", {}, "Databases are recognised by their files' names. Check these, and cite any others."),
      ),
      prediction && settingsList("Settings", settingsOf(prediction.report.options, core)),
      drugs && settingsList("Drug settings", drugSettingsOf(drugs, core)),
    ),
    inputSection(study.report),
  ];
  const head = [
    element("meta", { charset: "utf-8" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("title", {}, title),
    element("style", {}, STYLE),
  ];
  const page = element(
    "html",
    { lang: "en" },
    element("head", {}, head),
    element("body", {}, element("main", {}, content)),
  );
  return `<!DOCTYPE html>\n${page.source}\n`;
}

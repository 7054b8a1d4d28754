/** The methods section of a paper, written from what was really run. */
import type { DrugPrediction } from "../drugs.ts";
import { listed } from "../figures/words.ts";
import type { About, OptionInfo, PredictionReport } from "../generated/api.ts";
import type { Study } from "../study.ts";
import { drugEvaluationSentences, drugModelSentences, networkSentences } from "./drug-methods.ts";
import { evaluationSentences, modelSentences, studySentences } from "./mirna-methods.ts";
import { type Run, studyOf, syntheticNote } from "./run.ts";
import { drugSettingsOf, type Setting, settingsOf } from "./settings.ts";
import { type Sentences, Sources } from "./sources.ts";

export interface Methods {
  /** One for miRNAs and one for drugs, where they were run. They cite by numbers in brackets. */
  paragraphs: string[];
  references: string[];
  /** Both, as plain text to paste. */
  text: string;
}

/** @internal What the core says of itself. */
export async function coreFacts({ team }: Study) {
  const ask = (command: "about" | "describePrediction" | "describeDrugs") =>
    team.ask((coordinator) => coordinator.call("call", [command, {}]));
  const [about, options, drugOptions] = await Promise.all([
    ask("about"),
    ask("describePrediction"),
    ask("describeDrugs"),
  ]);
  return {
    version: (about as About).version,
    options: options as OptionInfo[],
    drugOptions: drugOptions as OptionInfo[],
  };
}

function otherSettings(settings: Setting[]): string {
  const changed = settings.filter((setting) => setting.changed).map(({ path, value }) => `${path} = ${value}`);
  return changed.length > 0
    ? `All other settings were the defaults, except ${listed(changed)}.`
    : "All other settings were the defaults.";
}

/** The model behind a drug run's predicted layer. The run has computed its scores already. */
async function layerReport({
  study,
  report,
  predictionOptions,
}: DrugPrediction): Promise<PredictionReport | undefined> {
  return report.options.layer === "predicted" ? (await study.predict(predictionOptions)).report : undefined;
}

/** Inputs, counts, model, parameters, seed, version and citations. Databases are recognised by their files' names. */
export async function methodsParagraph(run: Run): Promise<Methods> {
  const { prediction, evaluation, drugs, drugEvaluation } = run;
  const study = studyOf(run);
  const core = await coreFacts(study);
  const sources = new Sources(study);
  const tool = (seed?: number) => `mircause ${core.version} (seed ${seed})`;
  const all: Sentences[] = [];
  if (prediction || evaluation) {
    const report = prediction?.report;
    all.push([
      report
        ? `Causal miRNA-disease pairs were predicted with ${tool(report.options.seed)}.`
        : `Scores of miRNA-disease pairs were evaluated with ${tool(evaluation?.seed)}.`,
      ...studySentences(sources, report),
      ...(report ? [...modelSentences(sources, report), otherSettings(settingsOf(report.options, core))] : []),
      ...(evaluation ? evaluationSentences(sources, evaluation) : []),
    ]);
  }
  if (drugs) {
    const layer = await layerReport(drugs);
    all.push([
      `Drug-disease pairs were scored through miRNAs with ${tool(drugs.report.options.seed)}.`,
      ...networkSentences(sources, drugs),
      ...(layer
        ? [
            "That layer was predicted as follows.",
            ...modelSentences(sources, layer),
            otherSettings(settingsOf(layer.options, core)),
            "Drugs were then scored on it.",
          ]
        : []),
      ...drugModelSentences(sources, drugs),
      otherSettings(drugSettingsOf(drugs, core)),
      ...(drugEvaluation ? drugEvaluationSentences(sources, drugEvaluation, drugs.report.options.model) : []),
    ]);
  }
  const paragraphs = all.map((sentences) => [syntheticNote(study), ...sentences].filter(Boolean).join(" "));
  const { references } = sources;
  const list = references.map((reference, index) => `[${index + 1}] ${reference}`).join("\n");
  return { paragraphs, references, text: [...paragraphs, list].filter(Boolean).join("\n\n") };
}

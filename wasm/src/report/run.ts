/** What a report is written from. */
import type { DrugPrediction } from "../drugs.ts";
import { MircauseError } from "../errors.ts";
import type { DrugEvaluation, EvaluationReport } from "../generated/api.ts";
import type { Prediction } from "../prediction.ts";
import type { Study } from "../study.ts";

/** Any results of one study. */
export interface Run {
  /** Needed only where there is no prediction to take it from. */
  study?: Study;
  prediction?: Prediction;
  evaluation?: EvaluationReport;
  drugs?: DrugPrediction;
  drugEvaluation?: DrugEvaluation;
}

/** Refuses results that do not belong together, since a paragraph about them would be false. */
export function studyOf({ study, prediction, evaluation, drugs, drugEvaluation }: Run): Study {
  const [only, other] = new Set([study, prediction?.study, drugs?.study].filter((given) => given !== undefined));
  if (!only || other) throw new MircauseError("option", "A report needs results that all come from one study.");
  if (drugEvaluation && !drugs) throw new MircauseError("option", "A drug evaluation needs its drug prediction.");
  if (evaluation && evaluation.model !== "scores") {
    const { model, seed } = prediction?.report.options ?? {};
    if (model !== evaluation.model || seed !== evaluation.seed) {
      throw new MircauseError("option", "An evaluation needs the prediction that was made with the same options.");
    }
  }
  return only;
}

/** The warning that belongs on all that is made from the teaching study, or from any file of it. */
export function syntheticNote({ report }: Study): string | undefined {
  const synthetic = report.species === "syn" || report.files.some(({ file }) => /(^|[\\/])synthetic_/.test(file));
  return synthetic ? "Synthetic data: names and numbers are invented, and say nothing about biology." : undefined;
}

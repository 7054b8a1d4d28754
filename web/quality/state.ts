/** What the quality screen has measured. Each is gone once the data or the settings behind it change. */
import { signal } from "@preact/signals";
import type { DrugEvaluation, DrugModel, EvaluationReport, Influence } from "mircause";
import { evaluationOptions, options } from "../state/inputs.ts";
import { Result } from "../state/result.ts";
import { drugPrediction, study } from "../state/study.ts";

export const evaluation = new Result<EvaluationReport>(() => [study.value, options.value, evaluationOptions.value]);

export const drugRivals = signal<DrugModel[]>(["specific", "mirddcr"]);
export const drugEvaluation = new Result<DrugEvaluation>(() => [drugPrediction.value, drugRivals.value.join()]);

/** Without a `file`, it is the last association file. */
export const influenceQuestion = signal<{ file?: string; top: number }>({ top: 20 });
export const influence = new Result<Influence>(() => [study.value, options.value, influenceQuestion.value]);

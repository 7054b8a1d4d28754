/** All that the user has given or chosen: what a project file holds. Values are replaced, never changed in place. */
import { signal } from "@preact/signals";
import type { DrugSettings, EvaluationOptions, Given, InputFile, Options, StudyOptions } from "mircause";

export const files = signal<InputFile[]>([]);
export const studyOptions = signal<Given<StudyOptions>>({});
export const options = signal<Given<Options>>({});
export const evaluationOptions = signal<Given<EvaluationOptions>>({});
export const drugOptions = signal<Omit<DrugSettings, "prediction">>({});

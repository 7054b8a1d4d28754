/** Saving the work, and replacing it without losing any. */
import { batch, computed, signal } from "@preact/signals";
import type { OptionGroup, Project } from "mircause";
import { download } from "../ui/download.ts";
import { engine } from "./engine.ts";
import { drugOptions, evaluationOptions, files, options, studyOptions } from "./inputs.ts";
import { keysOf, valueAt, withValue } from "./paths.ts";
import { ask } from "./question.ts";
import { sameInputs } from "./result.ts";
import { drugPrediction, lastReport, prediction } from "./study.ts";
import { cancelTask, failure, messageOf } from "./task.ts";

export const PROJECT_EXTENSION = ".mircause";
const FIRST_NAME = `study${PROJECT_EXTENSION}`;

const work = () => [files.value, studyOptions.value, options.value, evaluationOptions.value, drugOptions.value];
const saved = signal(work());

export const unsaved = computed(() => files.value.length > 0 && !sameInputs(saved.value, work()));

/** Another object each time that the work is replaced. */
export const project = signal({ name: FIRST_NAME });

/** With every default written out, so that a version with other defaults still gives the same numbers. */
async function resolved<T extends object>(group: OptionGroup, settings: T): Promise<T> {
  return (await engine.value.describe(group)).reduce((all, info) => {
    const keys = keysOf(info);
    return keys.includes("*") ? all : withValue(all, keys, valueAt(all, keys) ?? info.byDefault ?? undefined);
  }, settings);
}

/** It is no task, so that it can be done in the middle of a run. False if it failed. */
export async function saveProject(): Promise<boolean> {
  const snapshot = work();
  const inputs = { files: files.value, study: studyOptions.value };
  try {
    const [prediction, evaluation, drugs] = await Promise.all([
      resolved("prediction", options.value),
      resolved("evaluation", evaluationOptions.value),
      resolved("drugs", drugOptions.value),
    ]);
    const bytes = await engine.value.saveProject({ ...inputs, options: prediction, evaluation, drugs });
    await download(project.value.name, bytes);
    saved.value = snapshot;
    return true;
  } catch (error) {
    failure.value = messageOf(error);
    return false;
  }
}

async function mayDiscardWork(): Promise<boolean> {
  if (!unsaved.value) return true;
  const text = "Your files, name choices and settings have not been saved, and this replaces them.";
  const answer = await ask("Save your work first?", text, ["Save and continue", "Discard my work"]);
  return answer === "Discard my work" || (answer !== undefined && saveProject());
}

/** Puts `next` in place of the work, unless the user would rather keep what is unsaved. */
export async function replaceWork(next: Project, name = FIRST_NAME): Promise<boolean> {
  if (!(await mayDiscardWork())) return false;
  cancelTask();
  batch(() => {
    files.value = next.files;
    studyOptions.value = next.study ?? {};
    options.value = next.options ?? {};
    evaluationOptions.value = next.evaluation ?? {};
    drugOptions.value = next.drugs ?? {};
    for (const result of [prediction, drugPrediction]) result.set(undefined);
    lastReport.value = undefined;
    failure.value = undefined;
    project.value = { name };
    saved.value = work();
  });
  return true;
}

addEventListener("beforeunload", (event) => {
  if (unsaved.value) event.preventDefault();
});

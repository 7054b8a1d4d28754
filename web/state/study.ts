/** What has been computed from the inputs. Each `.value` is undefined once its inputs or settings have changed. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Control, DrugPrediction, InputReport, Prediction, SimilarityComponents, Study } from "mircause";
import { engine } from "./engine.ts";
import { drugOptions, files, options, studyOptions } from "./inputs.ts";
import { withFields, withValue } from "./paths.ts";
import { Result, sameInputs } from "./result.ts";
import { cancelTask, messageOf } from "./task.ts";

export const studyInputs = () => [engine.value, files.value, studyOptions.value];

export const study = new Result<Study>(studyInputs);
export const prediction: Result<Prediction> = new Result(() => [study.value, options.value]);
export const drugPrediction: Result<DrugPrediction> = new Result(() => [study.value, drugOptions.value, options.value]);

interface Reading {
  done: Promise<Study>;
  cancel(): void;
}

export const reading = signal<Reading | undefined>(undefined);
/** Why the files, as they are now, could not be read. */
export const readingFailure = new Result<string>(studyInputs);

/** The report of the last study that was read, which the review keeps on screen while a name choice is applied. */
export const lastReport = signal<InputReport | undefined>(undefined);

// A study that is no longer current frees its memory, and whatever was being computed from it stops.
effect(() => {
  const opened = study.value;
  if (!opened) return;
  return () =>
    untracked(() => {
      cancelTask();
      study.set(undefined);
      opened.close();
    });
});

/** The core refuses options for a view or a file that the study does not have, and a threshold for a network. */
function dropOptionsWithoutData({ contents }: Study): void {
  const { views = {}, omit } = options.value;
  const unwanted = Object.keys(views).flatMap((name) => {
    const source = contents.views.find((view) => view.name === name)?.source;
    if (!source) return [["views", name]];
    return source === "network" ? ["threshold", "topPercent"].map((cut) => ["views", name, cut]) : [];
  });
  const kept = unwanted.reduce((all, keys) => withValue(all, keys, undefined), options.value);
  options.value = withFields(kept, { omit: omit?.filter((file) => contents.associationFiles.includes(file)) });
}

/** Reads the files, and reads them again if they have changed meanwhile. */
async function read(signal: AbortSignal): Promise<Study> {
  const inputs = studyInputs();
  const [outcome] = await Promise.allSettled([engine.value.open(files.value, studyOptions.value, { signal })]);
  if (files.value.length === 0 && !signal.aborted) reading.value?.cancel();
  if (signal.aborted || !sameInputs(inputs, studyInputs())) {
    if (outcome.status === "fulfilled") outcome.value.close();
    signal.throwIfAborted();
    return read(signal);
  }
  return batch(() => {
    reading.value = undefined;
    if (outcome.status === "rejected") {
      readingFailure.set(messageOf(outcome.reason));
      throw outcome.reason;
    }
    dropOptionsWithoutData(outcome.value);
    lastReport.value = outcome.value.report;
    study.set(outcome.value);
    return outcome.value;
  });
}

function startReading(): Reading {
  const controller = new AbortController();
  const cancel = () => {
    controller.abort();
    reading.value = undefined;
    readingFailure.set(files.value.length > 0 ? "Reading was cancelled." : undefined);
  };
  readingFailure.set(undefined);
  return { done: read(controller.signal), cancel };
}

/** The current study, which is read first if need be. All who ask meanwhile share that reading. */
export async function openStudy({ signal, onProgress }: Control = {}): Promise<Study> {
  if (study.value) return study.value;
  reading.value ??= startReading();
  const { done, cancel } = reading.value;
  onProgress?.({ stage: "Reading files", done: 0, total: 1 });
  signal?.addEventListener("abort", cancel);
  return done.finally(() => signal?.removeEventListener("abort", cancel));
}

export async function predict(control: Control): Promise<Prediction> {
  const opened = await openStudy(control);
  return prediction.value ?? prediction.compute(() => opened.predict(options.value, control));
}

/** What the drug models could compare drugs, miRNAs and diseases by, at the default weights. */
export async function drugComponents(opened: Study, control: Control): Promise<SimilarityComponents> {
  return (await opened.drugs({ model: "popularity", prediction: options.value }, control)).report.components;
}

/** The core also refuses a weight for a component that the study no longer has. */
async function dropWeightsWithoutData(opened: Study, control: Control): Promise<void> {
  if (!drugOptions.value.weights) return;
  const offered = await drugComponents(opened, control);
  for (const side of ["drugs", "mirnas", "diseases"] as const) {
    for (const name of Object.keys(drugOptions.value.weights?.[side] ?? {})) {
      if (offered[side].some((component) => component.name === name)) continue;
      drugOptions.value = withValue(drugOptions.value, ["weights", side, name], undefined);
    }
  }
}

export async function predictDrugs(control: Control): Promise<DrugPrediction> {
  const opened = await openStudy(control);
  await dropWeightsWithoutData(opened, control);
  const settings = { ...drugOptions.value, prediction: options.value };
  return drugPrediction.value ?? drugPrediction.compute(() => opened.drugs(settings, control));
}

/** What has been computed from the inputs. Each `.value` is undefined once its inputs or settings have changed. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Control, DrugPrediction, InputReport, Prediction, Study } from "mircause";
import { engine } from "./engine.ts";
import { drugOptions, files, options, studyOptions } from "./inputs.ts";
import { Result, sameInputs } from "./result.ts";
import { cancelTask } from "./task.ts";

export const studyInputs = () => [engine.value, files.value, studyOptions.value];

export const study = new Result<Study>(studyInputs);
export const prediction: Result<Prediction> = new Result(() => [study.value, options.value]);
export const drugPrediction: Result<DrugPrediction> = new Result(() => [study.value, drugOptions.value, options.value]);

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

/** The core refuses options for a view or a file that the study does not have. */
function dropOptionsWithoutData({ contents }: Study): void {
  const { views, omit } = options.value;
  const isPresent = ([name]: [string, unknown]) => contents.views.some((view) => view.name === name);
  options.value = {
    ...options.value,
    ...(views && { views: Object.fromEntries(Object.entries(views).filter(isPresent)) }),
    ...(omit && { omit: omit.filter((file) => contents.associationFiles.includes(file)) }),
  };
}

/** The current study, which is read first if need be. If the inputs change meanwhile, it is read again. */
export async function openStudy(control: Control): Promise<Study> {
  while (!study.value) {
    const inputs = studyInputs();
    const opened = await engine.value.open(files.value, studyOptions.value, control);
    if (study.value || !sameInputs(inputs, studyInputs())) {
      opened.close();
      continue;
    }
    batch(() => {
      dropOptionsWithoutData(opened);
      lastReport.value = opened.report;
      study.set(opened);
    });
  }
  return study.value;
}

export async function predict(control: Control): Promise<Prediction> {
  const opened = await openStudy(control);
  return prediction.value ?? prediction.compute(() => opened.predict(options.value, control));
}

export async function predictDrugs(control: Control): Promise<DrugPrediction> {
  const opened = await openStudy(control);
  const settings = { ...drugOptions.value, prediction: options.value };
  return drugPrediction.value ?? drugPrediction.compute(() => opened.drugs(settings, control));
}

/** Gates that show their children only with a current study or prediction, and otherwise the way to one. */
import type { DrugPrediction, Prediction, Study } from "mircause";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { files } from "../state/inputs.ts";
import type { Result } from "../state/result.ts";
import { href } from "../state/route.ts";
import {
  drugPrediction,
  openStudy,
  predict,
  predictDrugs,
  prediction,
  reading,
  readingFailure,
  study,
  studyInputs,
} from "../state/study.ts";
import { runTask, task } from "../state/task.ts";
import { Empty, Notice } from "./layout.tsx";

type Gate<T> = { children: (value: T) => ComponentChildren };

/** `readingFailure` holds the reason if it fails. */
const readFiles = () => openStudy().catch(() => {});

/** Reads the files whenever they have changed. After a failure or a cancel it waits for the next change. */
export function useStudy(): Study | undefined {
  useLayoutEffect(() => {
    if (files.value.length > 0 && !readingFailure.value) readFiles();
  }, studyInputs());
  return study.value;
}

/** That the files are being read, or why they could not be. */
export function ReadingStatus() {
  if (readingFailure.value) {
    const again = (
      <button type="button" onClick={readFiles}>
        Read again
      </button>
    );
    return (
      <Notice tone="error" action={again}>
        {readingFailure.value}
      </Notice>
    );
  }
  if (!reading.value) return null;
  return (
    <p class="row waiting" aria-busy="true">
      Reading the files…
      <button type="button" class="quiet small" onClick={reading.value.cancel}>
        Cancel reading
      </button>
    </p>
  );
}

/** Why there is no study, and what to do about it. */
export function NoStudy() {
  if (reading.value) return <ReadingStatus />;
  const [title, lead, action] =
    files.value.length === 0
      ? ["There is no data yet", "Add your own files, or start from an example.", "Add data"]
      : ["The files have not been read", "They are all still here, with your settings.", "Check the files"];
  return (
    <>
      <ReadingStatus />
      <Empty title={title} lead={lead}>
        <a class="button primary" href={href("data")}>
          {action}
        </a>
      </Empty>
    </>
  );
}

export function NeedsStudy({ children }: Gate<Study>) {
  const opened = useStudy();
  return opened ? children(opened) : <NoStudy />;
}

function NotScored({ result, run, settings }: { result: Result<unknown>; run: () => void; settings: string }) {
  if (files.value.length === 0) return <NoStudy />;
  if (task.value) return <p class="waiting">{task.value.title}…</p>;
  const [title, lead] = result.outdated
    ? ["These results are out of date", "The data or the settings have changed since the last run."]
    : ["Nothing has been scored yet", "The default settings suit most studies."];
  return (
    <Empty title={title} lead={lead}>
      <button type="button" class="primary" onClick={run}>
        {result.outdated ? "Run again" : "Run now"}
      </button>
      <a class="button" href={href(settings)}>
        Choose settings
      </a>
    </Empty>
  );
}

export const runPrediction = () => runTask("Scoring miRNAs and diseases", predict);
export const runDrugs = () => runTask("Scoring drugs", predictDrugs);

export function NeedsPrediction({ children }: Gate<Prediction>) {
  if (prediction.value) return children(prediction.value);
  return <NotScored result={prediction} run={runPrediction} settings="run" />;
}

export function NeedsDrugs({ children }: Gate<DrugPrediction>) {
  if (drugPrediction.value) return children(drugPrediction.value);
  return <NotScored result={drugPrediction} run={runDrugs} settings="run/drugs" />;
}

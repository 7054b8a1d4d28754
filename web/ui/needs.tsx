/** Gates that show their children only with a current study or prediction, and otherwise the way to one. */
import type { DrugPrediction, Prediction, Study } from "mircause";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { files } from "../state/inputs.ts";
import type { Result } from "../state/result.ts";
import { href } from "../state/route.ts";
import { drugPrediction, openStudy, predict, predictDrugs, prediction, study, studyInputs } from "../state/study.ts";
import { runTask, task } from "../state/task.ts";
import { Empty } from "./layout.tsx";

type Gate<T> = { children: (value: T) => ComponentChildren };

const readFiles = () => runTask("Reading your files", openStudy);

/** Reads the files whenever they have changed. After a failure or a cancel it waits for the next change. */
export function useStudy(): Study | undefined {
  useEffect(() => {
    if (files.value.length > 0 && !study.value && !task.value) readFiles();
  }, studyInputs());
  return study.value;
}

/** Why there is no study, and what to do about it. */
export function NoStudy() {
  if (files.value.length === 0) {
    return (
      <Empty title="There is no data yet" lead="Add your own files, or start from an example.">
        <a class="button primary" href={href("data")}>
          Add data
        </a>
      </Empty>
    );
  }
  if (task.value) return <p class="waiting">{task.value.title}…</p>;
  return (
    <Empty title="The files have not been read" lead="They are all still here, with your settings.">
      <a class="button primary" href={href("data")}>
        Check the files
      </a>
      <button type="button" onClick={readFiles}>
        Read them again
      </button>
    </Empty>
  );
}

export function NeedsStudy({ children }: Gate<Study>) {
  const opened = useStudy();
  return opened ? children(opened) : <NoStudy />;
}

function NotScored({ result, run, settings }: { result: Result<unknown>; run: () => void; settings: string }) {
  if (files.value.length === 0 || task.value) return <NoStudy />;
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

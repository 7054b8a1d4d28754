import type { InputReport } from "mircause";
import { useRef } from "preact/hooks";
import { hasLayer } from "../start/begin.ts";
import { files, studyOptions } from "../state/inputs.ts";
import { change } from "../state/paths.ts";
import { href } from "../state/route.ts";
import { lastReport } from "../state/study.ts";
import { count } from "../ui/format.ts";
import { Notes, Notice, Screen, Stats } from "../ui/layout.tsx";
import { NoStudy, ReadingStatus, useStudy } from "../ui/needs.tsx";
import { Names } from "./names.tsx";
import { CoverageSection, LayersSection } from "./network.tsx";
import { Rows } from "./rows.tsx";

/** The offer to predict any association where nothing is causal, and the way back from it. */
export function Causality({ report }: { report: InputReport }) {
  const { anyAssociation } = studyOptions.value;
  if (!anyAssociation && !report.nothingCausal) return null;
  const toggle = (
    <button type="button" onClick={() => change(studyOptions, { anyAssociation: anyAssociation ? undefined : true })}>
      {anyAssociation ? "Predict causal pairs only" : "Predict any association"}
    </button>
  );
  return (
    <Notice tone="warning" action={toggle}>
      {anyAssociation
        ? "Every association counts as causal here, so the scores rank associations, not causes."
        : "None of these pairs is marked as causal, so there are no causes to learn from."}
    </Notice>
  );
}

function Report({ report }: { report: InputReport }) {
  const sizes: [string, number][] = [
    ["miRNAs", report.mirnas.count],
    ["diseases", report.diseases.count],
    ["drugs", report.drugs.count],
    ["causal pairs", report.causalPairs],
    ["pairs only associated", report.nonCausalPairs],
  ];
  const shown = sizes.filter(([label, size]) => label !== "drugs" || size > 0);
  return (
    <>
      <Stats items={shown.map(([label, size]) => [label, count(size)])} />
      <Causality report={report} />
      <Notes notes={report.notes} />
      <Names report={report} />
      <Rows report={report} />
      <CoverageSection report={report} />
      {report.layers.length > 0 && <LayersSection report={report} />}
    </>
  );
}

export function ReviewScreen() {
  const study = useStudy();
  // While a choice made here is applied, the last report stays, so that the user keeps their place.
  const reviewed = useRef<unknown>(undefined);
  if (study) reviewed.current = files.value;
  const report = files.value.length > 0 && reviewed.current === files.value ? lastReport.value : undefined;
  const onlyDrugs = report?.causalPairs === 0 && hasLayer(report, "drug-mirna");
  const onward = href(onlyDrugs ? "run/drugs" : "run");
  const next = report && (
    <a class="button primary" href={onward}>
      Next: run
    </a>
  );
  return (
    <Screen title="Review" lead="What was read, and what became of each row and name." actions={next}>
      {report ? (
        <>
          <div class="floating">
            <ReadingStatus />
          </div>
          <div class="await screen" aria-busy={!study}>
            <Report report={report} />
          </div>
          <a class="button" href={onward}>
            Go on to choose a model
          </a>
        </>
      ) : (
        <NoStudy />
      )}
    </Screen>
  );
}

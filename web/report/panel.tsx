/** The report and the methods paragraph of whatever results are current. */
import { htmlReport, type Methods, methodsParagraph, type Run } from "mircause";
import { useState } from "preact/hooks";
import { NameInput } from "../networks/name-input.tsx";
import { drugEvaluation, evaluation } from "../quality/state.ts";
import { href } from "../state/route.ts";
import { drugPrediction, prediction, study } from "../state/study.ts";
import { runTask } from "../state/task.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { download } from "../ui/download.ts";
import { Section } from "../ui/layout.tsx";

/** An evaluation of a model is described together with that model's prediction. */
const currentRun = (): Run => ({
  study: study.value,
  prediction: prediction.value,
  evaluation: prediction.value || evaluation.value?.model === "scores" ? evaluation.value : undefined,
  drugs: drugPrediction.value,
  drugEvaluation: drugEvaluation.value,
});

function MethodsText({ methods }: { methods: Methods }) {
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(methods.text);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser does not allow copying. Select the text, or download it.");
    }
  };
  return (
    <div class="card stack methods">
      <h3>Methods paragraph</h3>
      {methods.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {methods.references.length > 0 && (
        <ol>
          {methods.references.map((reference) => (
            <li key={reference}>{reference}</li>
          ))}
        </ol>
      )}
      <small>Databases are recognised by their files' names. Check these, and cite any others.</small>
      <div class="row">
        <button type="button" onClick={copy}>
          Copy the methods
        </button>
        <button type="button" onClick={() => download("methods.txt", `${methods.text}\n`)}>
          Download as text
        </button>
        <small role="status">{outcome}</small>
      </div>
    </div>
  );
}

function Report({ run }: { run: Run }) {
  const [disease, setDisease] = useState<string>();
  const methods = useAsync(() => methodsParagraph(run), Object.values(run));
  const query = disease === undefined ? {} : { disease, exact: true };
  const save = () =>
    runTask("Writing the report", async (control) =>
      download("mircause-report.html", await htmlReport(run, { shortlist: query, drugShortlist: query }, control)),
    );
  const unmeasured =
    run.prediction && !run.evaluation
      ? "quality"
      : run.drugs?.report.hasGoldStandard && !run.drugEvaluation && "quality/drugs";
  return (
    <div class="bench">
      <div class="card stack">
        <NameInput
          label="Shortlist for"
          names={run.study?.contents.diseases ?? []}
          help="A disease. Leave it empty for the best pairs of all."
          onChange={setDisease}
        />
        <button type="button" class="primary" onClick={save}>
          Download the report
        </button>
        {unmeasured && (
          <small>
            <a href={href(unmeasured)}>Measure the quality</a> first, and the report will include it.
          </small>
        )}
      </div>
      <Await state={methods}>{(value) => <MethodsText key={value.text} methods={value} />}</Await>
    </div>
  );
}

export function ReportPanel() {
  const run = currentRun();
  return (
    <Section
      title="Report"
      lead="One HTML file with the shortlist, figures, inputs and methods. It holds no script, opens anywhere and prints well."
    >
      {run.prediction || run.drugs || run.evaluation ? (
        <Report run={run} />
      ) : (
        <p class="muted">
          There is nothing to report until a model has been <a href={href("run")}>run</a>.
        </p>
      )}
    </Section>
  );
}

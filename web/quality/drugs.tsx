/** How well a drug model ranks the diseases that each drug is known to affect. */
import {
  type DrugEvaluation,
  type DrugModel,
  drugHistogramFigure,
  drugMeasuresTable,
  drugRocFigure,
  drugVerdictOf,
  type Study,
} from "mircause";
import { Figure } from "../figures/figure.tsx";
import { drugOptions } from "../state/inputs.ts";
import { drugPrediction, predictDrugs } from "../state/study.ts";
import { runTask } from "../state/task.ts";
import { Notice, Section } from "../ui/layout.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { Attachment, fileOf } from "./attachment.tsx";
import { Bench, NumberTable, Rivals, VerdictCard } from "./parts.tsx";
import { drugEvaluation, drugRivals } from "./state.ts";

const MODELS: DrugModel[] = ["specific", "mirddcr", "hypergeometric"];

function Findings({ evaluation, model }: { evaluation: DrugEvaluation; model: string }) {
  return (
    <>
      <VerdictCard verdict={drugVerdictOf(evaluation, model)} />
      <Notice>
        On the public gold standard that mircause was tested with, miRNA evidence alone did no better than popularity.
        Read a path through a miRNA as a mechanism to test, and not as a sign that the drug works.
      </Notice>
      <Section title="Measures" lead={evaluation.protocol}>
        <NumberTable table={drugMeasuresTable(evaluation, model)} />
        <div class="columns figures">
          <Figure name="drug-roc" draw={(look) => drugRocFigure(evaluation, { ...look, model })} />
          <Figure name="auroc-per-drug" draw={(look) => drugHistogramFigure(evaluation, { ...look, model })} />
        </div>
      </Section>
    </>
  );
}

export function DrugQuality({ study }: { study: Study }) {
  const model = drugPrediction.value?.report.options.model;
  const run = () =>
    runTask("Measuring drug rankings", async (control) => {
      const drugs = await predictDrugs(control);
      return drugEvaluation.compute(() => drugs.evaluate(drugRivals.value, control));
    });
  const known = fileOf(study, "known");
  const settings = (
    <>
      <Attachment
        study={study}
        kind="gold"
        label="Gold standard"
        help={`Drug-disease links that are known to be true.${known ? ` Without one, those of ${known} are used.` : ""}`}
      />
      <Rivals
        models={MODELS}
        value={drugRivals.value}
        onChange={(models) => {
          drugRivals.value = models;
        }}
      />
      <OptionsForm group="drugs" settings={drugOptions} paths={["leaveOneOut"]} />
    </>
  );
  return (
    <Bench
      result={drugEvaluation}
      settings={settings}
      action="Measure"
      run={run}
      question="Do drugs get the right diseases?"
      lead="Each drug's ranking is checked against the diseases that it is known to affect. A link that the model learned from is never counted."
    >
      {(evaluation) => <Findings evaluation={evaluation} model={model ?? ""} />}
    </Bench>
  );
}

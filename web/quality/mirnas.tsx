/** How well a miRNA model finds causal pairs that were hidden from it. */
import {
  ablationFigure,
  type EvaluationReport,
  hitsTable,
  measuresFigure,
  measuresTable,
  precisionRecallFigure,
  rocFigure,
  type Study,
  splitSentence,
  verdictOf,
  violinFigure,
  words,
} from "mircause";
import { Figure } from "../figures/figure.tsx";
import { options } from "../state/inputs.ts";
import { runTask } from "../state/task.ts";
import { Notes, Section } from "../ui/layout.tsx";
import { Bench, NumberTable, VerdictCard } from "./parts.tsx";
import { EvaluationSettings, plannedEvaluation } from "./settings.tsx";
import { evaluation } from "./state.ts";

function Findings({ report }: { report: EvaluationReport }) {
  const intervals = report.options.replicates > 0 ? " Under each value is its 95% interval." : "";
  const violins = [...new Set([report.model, "popularity"])];
  return (
    <>
      <VerdictCard verdict={verdictOf(report)} />
      <Notes notes={report.notes} />
      <Section title="Measures" lead={splitSentence(report) + intervals}>
        <NumberTable table={measuresTable(report.details, report.model)} />
        <Figure name="measures" draw={(look) => measuresFigure(report, look)} />
      </Section>
      <Section
        title="Hits at the top"
        lead={`How many hidden causal pairs were among the best candidates${report.folds > 1 ? ", in an average fold" : ""}. Diseases with none hidden are left out.`}
      >
        <NumberTable table={hitsTable(report)} />
      </Section>
      <Section
        title="Curves"
        lead="Nearly all pairs are easy to rule out, which flatters the ROC curve. Precision shows what the top of the list is worth."
      >
        <div class="columns figures">
          <Figure name="roc" draw={(look) => rocFigure(report, look)} />
          <Figure name="precision-recall" draw={(look) => precisionRecallFigure(report, look)} />
        </div>
      </Section>
      <Section
        title="Cause or association"
        lead="With thousands of pairs, even a small shift gives a tiny p-value. Look at how far the shapes overlap."
      >
        <div class="columns figures">
          {violins.map((model) => (
            <Figure key={model} name={`violins-${model}`} draw={(look) => violinFigure(report, { ...look, model })} />
          ))}
        </div>
      </Section>
      {report.ablations.length > 0 && (
        <Section
          title="Ablations"
          lead="Parts can stand in for one another, so one that is not missed may still be of use."
        >
          <Figure name="ablations" draw={(look) => ablationFigure(report, look)} />
        </Section>
      )}
    </>
  );
}

export function MirnaQuality({ study }: { study: Study }) {
  const run = () =>
    runTask("Measuring on hidden pairs", (control) =>
      evaluation.compute(() => study.evaluate(options.value, plannedEvaluation(study).settings, control)),
    );
  return (
    <Bench
      result={evaluation}
      settings={<EvaluationSettings study={study} />}
      action="Measure"
      run={run}
      question="Can this ranking be trusted?"
      lead={`Some known causal pairs are hidden, the model (${words.modelTitle(options.value.model ?? "learned")}) is trained on the rest, and it must find them again. To be of use it has to beat popularity, which only counts known links.`}
    >
      {(report) => <Findings report={report} />}
    </Bench>
  );
}

import { type Model, type Study, words } from "mircause";
import { choicesOf } from "../data/words.ts";
import { DrugSettings } from "../drugs/settings.tsx";
import { namesIn } from "../review/names.tsx";
import { Causality } from "../review/screen.tsx";
import { runAndShow, runAndShowDrugs } from "../start/begin.ts";
import { drugOptions, files, options } from "../state/inputs.ts";
import { change, toggled } from "../state/paths.ts";
import { href, route } from "../state/route.ts";
import { task } from "../state/task.ts";
import { Cards, Check } from "../ui/controls.tsx";
import { counted } from "../ui/format.ts";
import { Disclosure, Notice, Screen, Section, Tabs } from "../ui/layout.tsx";
import { NeedsStudy } from "../ui/needs.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { MODELS } from "./models.ts";
import { Views } from "./views.tsx";
import { WorkersField } from "./workers.tsx";

const COMPARING = ["diseases.decay", "sequence", "expressionScale", "pathways"];

/** Each model's other options, as [title, paths]. */
const GROUPS: Record<Model, [string, string[]][]> = {
  learned: [
    ["Similarities", COMPARING],
    ["Training", ["learned"]],
  ],
  "dni-mdcap": [
    ["Similarities", [...COMPARING, "setMeasure"]],
    ["Imputation by node2vec", ["embedding"]],
    ["Smoothing and tuning", ["smoothing", "tuningFolds"]],
  ],
  mdcap: [["Propagation", ["mdcap", "diseases.decay"]]],
  popularity: [],
};

function LeftOutFiles({ names }: { names: string[] }) {
  const { omit = [] } = options.value;
  return (
    <>
      <h3>Files that the model learns from</h3>
      {names.map((name) => (
        <Check
          key={name}
          label={name}
          value={!omit.includes(name)}
          onChange={(used) => change(options, { omit: toggled(omit, name, !used) })}
        />
      ))}
    </>
  );
}

function Settings({ study }: { study: Study }) {
  const { model = "learned" } = options.value;
  const { associationFiles } = study.contents;
  return (
    <>
      <Causality report={study.report} />
      <Section title="Model">
        <Cards
          label="Model"
          value={model}
          cards={choicesOf(MODELS).map(([choice, text]) => ({ choice, text, title: words.modelTitle(choice) }))}
          onChange={(next) => change(options, { model: next === "learned" ? undefined : next })}
        />
        {model === "dni-mdcap" && <OptionsForm group="prediction" settings={options} paths={["impute", "tune"]} />}
      </Section>
      <Views study={study} model={model} />
      <Disclosure summary="All other parameters">
        <OptionsForm group="prediction" settings={options} paths={["seed"]} />
        {GROUPS[model].map(([title, paths]) => (
          <div key={title} class="stack">
            <h3>{title}</h3>
            <OptionsForm group="prediction" settings={options} paths={paths} />
          </div>
        ))}
        {associationFiles.length > 1 && <LeftOutFiles names={associationFiles} />}
      </Disclosure>
    </>
  );
}

function OpenNames({ study }: { study: Study }) {
  const open = namesIn(study.report).filter(({ needsLook }) => needsLook).length;
  if (open === 0) return null;
  return (
    <Notice tone="warning">
      You have not decided about {counted(open, "name")} that may be mistyped. <a href={href("review")}>Review names</a>
    </Notice>
  );
}

export function RunScreen() {
  const forDrugs = route.value === "run/drugs";
  const reset = () => {
    (forDrugs ? drugOptions : options).value = {};
  };
  const busy = task.value !== undefined;
  const start = () => busy || (forDrugs ? runAndShowDrugs() : runAndShow());
  const actions = files.value.length > 0 && (
    <>
      <button type="button" class="quiet" disabled={busy} onClick={reset}>
        Reset to defaults
      </button>
      <button type="button" class="primary" onClick={start}>
        {forDrugs ? "Score drugs" : "Run"}
      </button>
    </>
  );
  const tabs: [string, string][] = [
    ["run", "miRNAs and diseases"],
    ["run/drugs", "Drugs"],
  ];
  return (
    <Screen
      title="Run"
      lead="The defaults suit most studies. The same seed always gives the same numbers."
      actions={actions}
    >
      <Tabs label="What to score" tabs={tabs} />
      <fieldset class="screen" disabled={busy}>
        <NeedsStudy>
          {(study) => (
            <>
              <OpenNames study={study} />
              {forDrugs ? <DrugSettings study={study} /> : <Settings study={study} />}
            </>
          )}
        </NeedsStudy>
        <Disclosure summary="This computer">
          <WorkersField />
        </Disclosure>
      </fieldset>
      {files.value.length > 0 && (
        <button type="button" onClick={start}>
          Start with these settings
        </button>
      )}
    </Screen>
  );
}

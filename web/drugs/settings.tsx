import { type DiseaseLayer, type DrugModel, type Entity, type SimilarityComponents, type Study, words } from "mircause";
import { choicesOf, ENTITIES, listOf } from "../data/words.ts";
import { DRUG_MODELS } from "../run/models.ts";
import { hasLayer } from "../start/begin.ts";
import { drugOptions, options } from "../state/inputs.ts";
import { change, valueAt, withValue } from "../state/paths.ts";
import { href } from "../state/route.ts";
import { drugComponents } from "../state/study.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { type Card, Cards, NumberInput } from "../ui/controls.tsx";
import { Disclosure, Empty, Section } from "../ui/layout.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { AddDrug } from "./add-drug.tsx";

const LAYERS: Card<DiseaseLayer>[] = [
  { choice: "all", title: "All associations", text: "Every reported pair, causal or not, as in the paper." },
  { choice: "causal", title: "Causal pairs", text: "Only pairs where the miRNA is known to cause the disease." },
  {
    choice: "predicted",
    title: "Predicted",
    text: "Causal pairs, and the scores of the miRNA model for all the rest.",
  },
];

export function NoDrugs() {
  return (
    <Empty title="This study has no drugs" lead="Add a file of drug-miRNA pairs: your own list, or SM2miR.">
      <a class="button primary" href={href("data")}>
        Add data
      </a>
    </Empty>
  );
}

/** The similarities that each model reads. */
const COMPARED: Record<DrugModel, Entity[]> = {
  learned: ["drug", "disease"],
  specific: ["drug"],
  mirddcr: ["drug", "mirna", "disease"],
  hypergeometric: [],
  popularity: [],
};

function Components({ offered, model }: { offered: SimilarityComponents; model: DrugModel }) {
  return (
    <div class="fields">
      {COMPARED[model].map((entity) => (
        <fieldset key={entity} class="components">
          <legend>Between {ENTITIES[entity].many}</legend>
          {offered[listOf(entity)].map(({ name, weight }) => {
            const keys = ["weights", listOf(entity), name];
            const set = (value?: number) => {
              drugOptions.value = withValue(drugOptions.value, keys, value);
            };
            const value = (valueAt(drugOptions.value, keys) as number | undefined) ?? weight;
            return <NumberInput key={name} label={name} min={0} max={1000} value={value} onChange={set} />;
          })}
        </fieldset>
      ))}
    </div>
  );
}

function Settings({ study }: { study: Study }) {
  const canLearn = hasLayer(study.report, "known");
  const byDefault = canLearn ? "learned" : "specific";
  const { model = byDefault, layer = "all" } = drugOptions.value;
  const offered = useAsync((control) => drugComponents(study, control), [study, options.value]);
  const models = choicesOf(DRUG_MODELS).map(([choice, text]) => ({
    choice,
    text,
    title: words.modelTitle(choice),
    disabled: choice === "learned" && !canLearn,
  }));
  return (
    <>
      <Section title="Model">
        <Cards
          label="Drug model"
          value={model}
          cards={models}
          onChange={(next) => change(drugOptions, { model: next === byDefault ? undefined : next })}
        />
      </Section>
      <Section title="From miRNAs to diseases" lead="A drug reaches a disease through these links.">
        <Cards
          label="miRNA-disease layer"
          value={layer}
          cards={LAYERS}
          onChange={(next) => change(drugOptions, { layer: next === "all" ? undefined : next })}
        />
      </Section>
      {COMPARED[model].length > 0 && (
        <Section
          title="Similarities"
          lead="Each is the weighted mean of its components; 0 leaves one out. A drug with no miRNAs of its own borrows from similar drugs."
        >
          <Await state={offered}>{(components) => <Components offered={components} model={model} />}</Await>
        </Section>
      )}
      <AddDrug study={study} />
      <Disclosure summary="All other parameters">
        <OptionsForm
          group="drugs"
          settings={drugOptions}
          paths={["seed", "leaveOneOut", "folds", "specific", "mirddcr"]}
        />
      </Disclosure>
    </>
  );
}

export function DrugSettings({ study }: { study: Study }) {
  return hasLayer(study.report, "drug-mirna") ? <Settings study={study} /> : <NoDrugs />;
}

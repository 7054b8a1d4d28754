/** Which similarities the models read, and for DNI-MDCAP their weights and thresholds. */
import type { Given, Model, Options, Study, View, ViewOptions } from "mircause";
import { options } from "../state/inputs.ts";
import { valueAt, withValue } from "../state/paths.ts";
import { useAsync } from "../ui/async.tsx";
import { Check, NumberInput, Select } from "../ui/controls.tsx";
import { count } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { type Column, Table } from "../ui/table.tsx";

const MEANINGS = new Map([
  ["sequence", "Hairpin, mature and seed sequences"],
  ["expression", "Expression across tissues"],
  ["gaussian", "The diseases they are known to cause"],
  ["pathways", "The pathways that their targets are in"],
  ["targets", "Their target genes"],
  ["tfs", "The transcription factors that regulate them"],
]);

const chosen = (name: string, settings = options.value) =>
  (valueAt(settings, ["views", name]) ?? {}) as Given<ViewOptions>;

function setView(name: string, fields: Given<ViewOptions>): void {
  options.value = Object.entries(fields).reduce(
    (all, [field, value]) => withValue(all, ["views", name, field], value),
    options.value,
  );
}

/** A study's default weights add up to 1 and the core's need not, so setting one weight writes them all out. */
export function withWeight(settings: Given<Options>, study: Study, name: string, weight?: number): Given<Options> {
  return study.contents.views.reduce((all, view) => {
    const given = view.name === name ? weight : chosen(view.name, settings).weight;
    return withValue(all, ["views", view.name, "weight"], given ?? view.weight);
  }, settings);
}

export const weightOf = (view: View, settings = options.value) => chosen(view.name, settings).weight ?? view.weight;

/** Only a starting point, for a view that the study gives no value of this kind. */
const FIRST_CUTS = { threshold: 0.5, topPercent: 30 };

function Cut({ view }: { view: View }) {
  if (view.source === "network") return <span class="muted">Given as a network</span>;
  const { threshold, topPercent } = chosen(view.name);
  const inForce = (threshold ?? topPercent) === undefined ? view : { threshold, topPercent };
  const kind = inForce.topPercent === undefined ? "threshold" : "topPercent";
  const set = (field: typeof kind, value?: number) =>
    setView(view.name, { threshold: undefined, topPercent: undefined, [field]: value });
  return (
    <div class="cut">
      <Select<typeof kind>
        bare
        label={`How ${view.name} is cut`}
        value={kind}
        choices={[
          ["threshold", "Similarity from"],
          ["topPercent", "Top % of pairs"],
        ]}
        onChange={(field) => set(field, view[field] === undefined ? FIRST_CUTS[field] : undefined)}
      />
      <NumberInput
        bare
        label={`Threshold of ${view.name}`}
        value={inForce[kind]}
        {...(kind === "threshold" ? { min: 0 } : { min: 0.001, max: 100 })}
        onChange={(value) => set(kind, value)}
      />
    </div>
  );
}

function dniColumns(study: Study): Column<View>[] {
  const weight = (view: View) => (
    <div class="weight">
      <NumberInput
        bare
        label={`Weight of ${view.name}`}
        min={0}
        value={Number(weightOf(view).toPrecision(3))}
        onChange={(value) => {
          options.value = withWeight(options.value, study, view.name, value);
        }}
      />
    </div>
  );
  return [
    { title: "Weight", cell: weight },
    { title: "Join two miRNAs at", cell: (view) => <Cut view={view} /> },
  ];
}

export function Views({ study, model }: { study: Study; model: Model }) {
  const { contents, report } = study;
  const isDni = model === "dni-mdcap";
  // The default thresholds of sets depend on how they are compared.
  const { setMeasure } = options.value;
  const offered = useAsync(() => study.views({ setMeasure }), [study, setMeasure]).value ?? contents.views;
  // The learned model works out shared links for itself.
  const views = offered.filter(({ name }) => isDni || (model === "learned" && name !== "gaussian"));
  const coverageOf = (view: View) =>
    report.coverage.find(({ entity, name }) => entity === "mirna" && name === view.name);
  const columns: Column<View>[] = [
    {
      title: "View",
      cell: ({ name }) => (
        <Check
          label={name}
          value={chosen(name).use ?? true}
          onChange={(use) => setView(name, { use: use && undefined })}
        />
      ),
    },
    { title: "Compares miRNAs by", cell: ({ name }) => MEANINGS.get(name) ?? "Your own matrix" },
    {
      title: "miRNAs with data",
      numeric: true,
      cell: (view) => {
        const covered = coverageOf(view)?.covered;
        return covered === undefined ? "–" : `${count(covered)} of ${count(contents.mirnas.length)}`;
      },
    },
    ...(isDni ? dniColumns(study) : []),
  ];
  if (model === "popularity" || (views.length === 0 && !contents.diseaseSimilarity)) return null;
  const lead = isDni
    ? "Each view becomes a network of similar miRNAs. The defaults are the paper's; weights are scaled to add up to 1."
    : "Similar miRNAs tend to cause similar diseases. These are the similarities that the model may draw on.";
  return (
    <Section title="Evidence" lead={lead}>
      {views.length > 0 && <Table label="Views" rows={views} columns={columns} keyOf={({ name }) => name} />}
      {contents.diseaseSimilarity && <OptionsForm group="prediction" settings={options} paths={["diseases.use"]} />}
    </Section>
  );
}

/** The similarities of a study, and the networks that DNI-MDCAP makes of them. */
import { signal } from "@preact/signals";
import { type Control, type MatrixForm, type Study, words } from "mircause";
import { options } from "../state/inputs.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { Select } from "../ui/controls.tsx";
import { Empty, Section } from "../ui/layout.tsx";
import { NeedsStudy } from "../ui/needs.tsx";
import { HeatMap, type Inspected } from "./heat-map.tsx";
import { Network } from "./network.tsx";

const chosen = signal<string | undefined>(undefined);

function useInspected(study: Study, view: string, form: MatrixForm) {
  const inspect = async (control: Control): Promise<Inspected> => {
    const similarity = await study.similarity(view, { ...options.value, form }, control);
    return { view, similarity, matrix: await similarity.matrix(control) };
  };
  return useAsync(inspect, [study, view, options.value]);
}

function NetworkSection({ study, view }: { study: Study; view: string }) {
  return (
    <Section
      title="Network, before and after imputation"
      lead="DNI-MDCAP joins the miRNAs that are similar enough, and then imputes edges between those that lie close in the network. Density is the share of all pairs that are joined."
    >
      <Await state={useInspected(study, view, "imputed")}>{(inspected) => <Network {...inspected} />}</Await>
    </Section>
  );
}

function Views({ study, views }: { study: Study; views: string[] }) {
  const view = views.find((name) => name === chosen.value) ?? views[0] ?? "";
  const select = (
    <Select
      label="View"
      value={view}
      choices={views.map(
        (name) => [name, name === "diseases" ? "Diseases" : `miRNAs by ${words.viewTitle(name)} similarity`] as const,
      )}
      onChange={(name) => {
        chosen.value = name;
      }}
    />
  );
  return (
    <>
      <Section
        title="Similarity"
        lead="Similar names are put side by side, so groups show as bright squares along the diagonal."
        actions={select}
      >
        <Await state={useInspected(study, view, "similarity")}>
          {(inspected) => <HeatMap key={inspected.view === "diseases"} {...inspected} />}
        </Await>
      </Section>
      {view !== "diseases" && <NetworkSection study={study} view={view} />}
    </>
  );
}

function viewsInUse({ contents }: Study): string[] {
  const { views, diseases } = options.value;
  const inUse = contents.views.map(({ name }) => name).filter((name) => views?.[name]?.use !== false);
  return contents.diseaseSimilarity && diseases?.use !== false ? [...inUse, "diseases"] : inUse;
}

function Inspector({ study }: { study: Study }) {
  const views = viewsInUse(study);
  if (views.length === 0)
    return <Empty title="No similarity is in use" lead="Turn a view on in the settings of the run." />;
  return <Views study={study} views={views} />;
}

export function NetworksPanel() {
  return <NeedsStudy>{(study) => <Inspector study={study} />}</NeedsStudy>;
}

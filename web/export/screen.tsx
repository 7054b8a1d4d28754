import type { DrugPrediction, Prediction, Study } from "mircause";
import type { ComponentChildren } from "preact";
import { ReportPanel } from "../report/panel.tsx";
import { Downloads, fileName } from "../results/downloads.tsx";
import { CANDIDATES } from "../results/view.ts";
import { files, options } from "../state/inputs.ts";
import { saveProject } from "../state/project.ts";
import { drugPrediction, prediction } from "../state/study.ts";
import { runTask } from "../state/task.ts";
import { download } from "../ui/download.ts";
import { counted } from "../ui/format.ts";
import { Screen, Section } from "../ui/layout.tsx";
import { NeedsPrediction, NoStudy } from "../ui/needs.tsx";

const TOP = 20;

function Item({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <li class="toolbar">
      <div>
        <strong>{title}</strong>
        <small class="below">{text}</small>
      </div>
      {children}
    </li>
  );
}

function MirnaTables({ prediction }: { prediction: Prediction }) {
  const { mirnas, diseases } = prediction.report;
  const shortlists = { status: CANDIDATES, top: TOP };
  return (
    <ul class="exports">
      <Item
        title="Shortlists by disease"
        text={`The best ${TOP} miRNAs of each disease that are not yet known to cause it.`}
      >
        <Downloads source={prediction} query={{ ...shortlists, sort: "disease" }} what="shortlists by disease" />
      </Item>
      <Item title="Shortlists by miRNA" text={`The best ${TOP} diseases of each miRNA.`}>
        <Downloads
          source={prediction}
          query={{ ...shortlists, topPer: "mirna", sort: "mirna" }}
          what="shortlists by miRNA"
        />
      </Item>
      <Item
        title="Every pair"
        text={`${counted(mirnas * diseases, "row")}, with score, status, ranks and specificity.`}
      >
        <Downloads source={prediction} query={{}} what="every pair" />
      </Item>
    </ul>
  );
}

function DrugTables({ drugs }: { drugs: DrugPrediction }) {
  const perDrug = { topPer: "drug", sort: "drug" } as const;
  return (
    <ul class="exports">
      <Item title="Diseases by drug" text="The best 50 diseases of each drug, with its evidence and its own AUROC.">
        <Downloads source={drugs} query={{ ...perDrug, top: 50 }} what="diseases by drug" />
      </Item>
      <Item title="miRNAs by drug" text={`The best ${TOP} miRNAs of each drug.`}>
        <Downloads source={drugs} query={{ ...perDrug, top: TOP, table: "mirnas" }} what="miRNAs by drug" />
      </Item>
      <Item title="Every drug and disease" text={`${counted(drugs.report.drugs * drugs.report.diseases, "row")}.`}>
        <Downloads source={drugs} query={{}} what="every drug pair" />
      </Item>
    </ul>
  );
}

function saveEdges(study: Study, view: string) {
  return runTask(`Writing the ${view} network`, async (control) => {
    const network = await study.similarity(view, { ...options.value, form: "imputed" }, control);
    await download(`${fileName("network", view)}.csv`, await network.exportEdges("csv", control));
  });
}

function Networks({ prediction }: { prediction: Prediction }) {
  const { study, options: used } = prediction;
  const views = study.contents.views.filter(({ name }) => used.views?.[name]?.use !== false);
  const lead =
    "Edge lists. In Cytoscape choose File, Import, Network from File, and make the first two columns the source and the target.";
  return (
    <Section title="Networks for Cytoscape" lead={lead}>
      <ul class="exports">
        <Item title="Known pairs" text="miRNAs and the diseases that they are known to cause.">
          <Downloads source={prediction} query={{ status: ["known"] }} what="known network" />
        </Item>
        <Item title="Predicted pairs" text="The best 5 candidates of each disease.">
          <Downloads source={prediction} query={{ status: CANDIDATES, top: 5 }} what="predicted network" />
        </Item>
        <Item title="Similar miRNAs" text="One view's network as CSV, with each edge marked as original or imputed.">
          <span class="downloads">
            {views.map(({ name }) => (
              <button
                key={name}
                type="button"
                class="small"
                aria-label={`Download the ${name} network`}
                onClick={() => saveEdges(study, name)}
              >
                {name}
              </button>
            ))}
          </span>
        </Item>
      </ul>
    </Section>
  );
}

function ProjectSection() {
  const lead = (
    <>
      One file with your inputs, name choices and settings. It gives the same numbers here and with{" "}
      <code>mircause predict --project</code>. It holds copies of all the files, so mind your unpublished data and the
      terms of the public data before you share it.
    </>
  );
  const save = (
    <button type="button" class="primary" onClick={saveProject}>
      Download the project
    </button>
  );
  return <Section title="Project" lead={lead} actions={save} />;
}

export function ExportScreen() {
  const lead = "Files are written in this tab. Each figure has its own SVG and PNG buttons, where it stands.";
  if (files.value.length === 0) {
    return (
      <Screen title="Export" lead={lead}>
        <NoStudy />
      </Screen>
    );
  }
  return (
    <Screen title="Export" lead={lead}>
      <ProjectSection />
      {(prediction.value || !drugPrediction.value) && (
        <NeedsPrediction>
          {(scored) => (
            <>
              <Section title="Tables" lead="For any other selection, filter the results and download them there.">
                <MirnaTables prediction={scored} />
              </Section>
              <Networks prediction={scored} />
            </>
          )}
        </NeedsPrediction>
      )}
      {drugPrediction.value && (
        <Section title="Drug tables">
          <DrugTables drugs={drugPrediction.value} />
        </Section>
      )}
      <ReportPanel />
    </Screen>
  );
}

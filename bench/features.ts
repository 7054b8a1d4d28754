/** Every feature of the library on one study. The same code runs in Node and in Chromium. */
import type { Engine, FileParts, InputFile, Model, Study } from "mircause";

export interface Measurement {
  feature: string;
  seconds: number;
  /** The largest WebAssembly memory of any worker so far, in bytes. */
  heap: number;
}

export type Measure = <T>(feature: string, work: () => Promise<T>) => Promise<T>;

async function drain(parts: FileParts): Promise<void> {
  while (!(await parts.next()).done);
}

async function models(
  study: Study,
  measure: Measure,
  record: (feature: string, seconds: number) => void,
): Promise<void> {
  const predict = (model: Model) => measure(model, () => study.predict({ model }));
  const dni = await predict("dni-mdcap");
  for (const [stage, seconds] of Object.entries(dni.report.seconds.stages).sort())
    record(`dni-mdcap: ${stage.toLowerCase()}`, seconds);
  await measure("change a weight, and query", async () =>
    (await study.predict({ model: "dni-mdcap", views: { gaussian: { weight: 0.4 } } })).query({ limit: 100 }),
  );
  await predict("mdcap");
  await predict("popularity");
  const learned = await predict("learned");
  const [best] = (await measure("sort by score", () => learned.query({ status: ["new"], limit: 100 }))).rows;
  await measure("sort by miRNA", () => learned.query({ sort: "mirna", limit: 100 }));
  await measure("sort by specificity", () => learned.query({ sort: "specificity", limit: 100 }));
  await measure("search", () => learned.query({ mirna: "mir-1", limit: 100 }));
  await measure("explain", () => learned.explain(best?.mirna ?? "", best?.disease ?? ""));
  await measure("export all as TSV", () => drain(learned.export("tsv")));
  await measure("export top 20s as xlsx", () => drain(learned.export("xlsx", { top: 20 })));
}

/** `slow` adds ten-fold evaluation and tuning. */
export async function measureFeatures(engine: Engine, files: InputFile[], slow: boolean): Promise<Measurement[]> {
  const all: Measurement[] = [];
  const record = (feature: string, seconds: number, heap = 0) => void all.push({ feature, seconds, heap });
  const measure: Measure = async (feature, work) => {
    const started = performance.now();
    const result = await work();
    const seconds = (performance.now() - started) / 1000;
    const { coordinator, workers } = await engine.memoryUse();
    record(feature, seconds, Math.max(coordinator, ...workers));
    return result;
  };

  await measure("start", () => engine.about());
  const study = await measure("read", () => engine.open(files));
  const computed = study.contents.views.filter((view) => view.source === "computed").map((view) => view.name);
  // Sets by Jaccard, as the learned model reads them. DNI-MDCAP's edit distances are among its stages.
  for (const view of [...computed, "diseases"])
    await measure(`similarity: ${view}`, () => study.similarity(view, { setMeasure: "jaccard" }));
  await models(study, measure, record);
  if (study.contents.drugs.length > 0) {
    for (const model of ["mirddcr", "hypergeometric", "specific", "learned"] as const)
      await measure(`drugs: ${model}`, () => study.drugs({ model }));
    await measure("drugs: ten-fold learned", async () =>
      (await study.drugs({ model: "learned", folds: 10 })).evaluate(),
    );
  }
  if (slow) {
    for (const model of ["learned", "dni-mdcap"] as const)
      await measure(`ten-fold ${model}`, () => study.evaluate({ model }));
    await measure("tuning", () => study.predict({ model: "dni-mdcap", tune: true }));
  }
  const data = await measure("save a project", () => engine.saveProject({ files }));
  await measure("unpack a project", () => engine.openProject({ name: "project", data }));
  engine.close();
  return all;
}

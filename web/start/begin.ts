/** The ways to replace the work: an example or a project, each run at once. */
import type { InputReport, Project } from "mircause";
import type { ExampleId } from "../../datasets/manifest.ts";
import { engine } from "../state/engine.ts";
import { filesOfReadyStudy, teachingFiles } from "../state/examples.ts";
import { replaceWork } from "../state/project.ts";
import { go, route } from "../state/route.ts";
import { openStudy } from "../state/study.ts";
import { runTask } from "../state/task.ts";
import { runDrugs, runPrediction } from "../ui/needs.tsx";

export const hasLayer = (report: InputReport, name: string) => report.layers.some((layer) => layer.name === name);

/** A user who has gone elsewhere meanwhile is left there. */
async function thenShow(path: string, running: Promise<unknown>): Promise<void> {
  const from = route.value;
  if ((await running) && route.value === from) go(path);
}

export const runAndShow = () => thenShow("results", runPrediction());
export const runAndShowDrugs = () => thenShow("results/drugs", runDrugs());

export async function beginTeachingStudy(): Promise<void> {
  if (await replaceWork({ files: teachingFiles() })) await runAndShow();
}

export async function beginReadyStudy(id: ExampleId): Promise<void> {
  const files = await runTask("Unpacking the study", () => filesOfReadyStudy(id));
  if (files && (await replaceWork({ files }))) await (id === "drugs" ? runAndShowDrugs() : runAndShow());
}

export async function beginProject(file: { name: string; data: Uint8Array }): Promise<void> {
  const saved: Project | undefined = await runTask("Opening the project", () => engine.value.openProject(file));
  if (!saved || !(await replaceWork(saved, file.name))) return;
  const report = (await runTask("Opening the project", openStudy))?.report;
  if (report?.causalPairs) await runAndShow();
  else if (report && hasLayer(report, "drug-mirna")) await runAndShowDrugs();
  else go(report ? "review" : "data");
}

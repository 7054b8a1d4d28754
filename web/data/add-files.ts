/** How files join the study, and how their settings change. */
import { batch, signal } from "@preact/signals";
import { type InputFile, MircauseError } from "mircause";
import { type ExampleId, recogniseDatasets } from "../../datasets/manifest.ts";
import { beginProject } from "../start/begin.ts";
import { engine } from "../state/engine.ts";
import { filesOfReadyStudy, isTeachingFile } from "../state/examples.ts";
import { files } from "../state/inputs.ts";
import { withFields } from "../state/paths.ts";
import { PROJECT_EXTENSION } from "../state/project.ts";
import { ask } from "../state/question.ts";
import { go } from "../state/route.ts";
import { runTask } from "../state/task.ts";
import { bytes } from "../ui/format.ts";

/** The name of the file whose preview is open. */
export const previewed = signal<string | undefined>(undefined);

const isTaken = (name: string, among: InputFile[]) => among.some((file) => file.name === name);

/** "pairs.csv" becomes "pairs (2).csv": a study tells its files apart by name. */
export function freeName(name: string, among = files.value): string {
  let free = name;
  for (let copy = 2; isTaken(free, among); copy++) free = name.replace(/(\.\w+)*$/, ` (${copy})$&`);
  return free;
}

export function changeFile(file: InputFile, settings: Partial<InputFile>): void {
  files.value = files.value.map((other) => (other === file ? withFields(file, settings) : other));
}

export function removeFiles(unwanted: (file: InputFile) => boolean): void {
  const kept = files.value.filter((file) => !unwanted(file));
  const ifKept = (list?: string) => (list && isTaken(list, kept) ? list : undefined);
  files.value = kept.map((file) =>
    file.rowNames || file.columnNames
      ? withFields(file, { rowNames: ifKept(file.rowNames), columnNames: ifKept(file.columnNames) })
      : file,
  );
}

async function joined(present: InputFile[], file: InputFile): Promise<InputFile[]> {
  if (!isTaken(file.name, present)) return [...present, file];
  const text = `The study already has a file called ${file.name}.`;
  const answer = await ask("Replace the file?", text, ["Keep both", "Replace it"]);
  if (answer === "Keep both") return [...present, { ...file, name: freeName(file.name, present) }];
  return answer ? present.map((other) => (other.name === file.name ? file : other)) : present;
}

/** The files to add to. Real names would be lost among invented ones, so the teaching study stays only if asked to. */
async function filesToKeep(): Promise<InputFile[] | undefined> {
  if (files.value.length === 0 || !files.value.every(isTeachingFile)) return files.value;
  const text = "Its miRNAs and diseases are invented. Add to it only if your file uses those names.";
  const answer = await ask("Keep the teaching study?", text, ["Remove it first", "Add to it"]);
  return answer && (answer === "Add to it" ? files.value : []);
}

export async function addFiles(added: InputFile[]): Promise<void> {
  let all = await filesToKeep();
  if (!all) return;
  for (const file of added) all = await joined(all, file);
  const recognised = (await recogniseDatasets(all)) as InputFile[];
  batch(() => {
    // A file that has learned nothing new stays the same object, and so keeps its preview.
    const size = (file?: InputFile) => Object.keys(file ?? {}).length;
    files.value = recognised.map((file, index) => (size(file) === size(all[index]) ? (all[index] as InputFile) : file));
    previewed.value =
      added.length === 1 ? files.value.findLast(({ data }) => data === added[0]?.data)?.name : undefined;
    go("data");
  });
}

const isProject = ({ name }: { name: string }) => name.toLowerCase().endsWith(PROJECT_EXTENSION);

/** Refuses a file past the limit before reading any of it. */
export async function contentOf(file: File) {
  const { fileBytes, projectBytes } = (await engine.value.about()).limits;
  const most = isProject(file) ? projectBytes : fileBytes;
  if (file.size > most) throw new MircauseError("limit", `${file.name} is over the limit of ${bytes(most)}.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new MircauseError("input", `${file.name} cannot be opened. If it is a folder, drop the files inside it.`);
  });
  return { name: file.name, data: new Uint8Array(buffer) };
}

async function take(given: File[]): Promise<void> {
  const contents = await runTask("Adding files", async () => {
    if (given.length === 1 || !given.some(isProject)) return Promise.all(given.map(contentOf));
    throw new MircauseError("option", "Open a project by itself, and add other files to it afterwards.");
  });
  const project = contents?.find(isProject);
  if (project) void beginProject(project);
  else if (contents?.length) await addFiles(contents);
}

let taking = Promise.resolve();

/** Takes what was dropped or chosen: a project, or files for the study. A second drop waits for the first. */
export function takeFiles(given: File[]): void {
  const next = () => take(given);
  taking = taking.then(next, next);
}

/** Puts a ready study under the user's own files, in place of the teaching study. */
export async function addReadyStudy(id: ExampleId): Promise<void> {
  const reference = await runTask("Unpacking the study", () => filesOfReadyStudy(id));
  if (!reference) return;
  batch(() => {
    removeFiles(isTeachingFile);
    const isPresent = ({ name }: InputFile) => files.value.some((file) => file.name === name && file.reference);
    const missing = reference.filter((file) => !isPresent(file));
    const taken = [...files.value, ...missing];
    const clashes = (file: InputFile) => isTaken(file.name, missing);
    const own = files.value.map((file) => (clashes(file) ? { ...file, name: freeName(file.name, taken) } : file));
    files.value = [...own, ...missing];
    go("data");
  });
}

/** The studies that come with the page: the synthetic one, and in a local build those made of public files. */
import { computed } from "@preact/signals";
import { type InputFile, unpackEmbedded } from "mircause";
import type { ExampleId } from "../../datasets/manifest.ts";
import { teachingStudy } from "../../datasets/teaching.ts";
import { files } from "./inputs.ts";

/** What scripts/build-page.ts put in the page under this id. */
export const embedded = <T>(id: string): T => JSON.parse(document.getElementById(id)?.textContent ?? "");

const readyStudies = embedded<Partial<Record<ExampleId, Omit<InputFile, "data">[]>>>("examples");

export const isReady = (id: ExampleId) => id in readyStudies;

export async function filesOfReadyStudy(id: ExampleId): Promise<InputFile[]> {
  if (document.readyState === "loading") await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  const unpacked: InputFile[] = [];
  for (const file of readyStudies[id] ?? []) {
    unpacked.push({ ...file, data: new Uint8Array(await unpackEmbedded(embedded(`file-${file.name}`))) });
  }
  return unpacked;
}

export const teachingFiles = (): InputFile[] => teachingStudy().map((file) => ({ ...file, reference: true }));

const isSyntheticFile = ({ name }: InputFile) => name.startsWith("synthetic_");

/** One that the page itself put there, and can make again. */
export const isTeachingFile = (file: InputFile) => file.reference === true && isSyntheticFile(file);

/** Some of the data is invented, PMIDs included. */
export const synthetic = computed(() => files.value.some(isSyntheticFile));

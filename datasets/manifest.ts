/** The public files that mircause knows. It holds addresses and checksums, no data, and runs in a browser. */
import type { FileSettings } from "../wasm/src/generated/api.ts";
import entries from "./manifest.json" with { type: "json" };

export type ExampleId = "hmdd" | "drugs";

export interface DatasetFile {
  name: string;
  source: string;
  terms: string;
  content: string;
  /** The file at a pinned commit. */
  url: string;
  sha256: string;
  /** The settings to open it with. */
  use: Partial<FileSettings>;
  /** The example studies that it is part of. */
  studies: ExampleId[];
}

export const manifest = entries as DatasetFile[];

export const filesOf = (study: ExampleId) => manifest.filter((file) => file.studies.includes(study));

export async function sha256(data: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", data as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The name that a browser saves the file under. */
export const publishedName = (file: DatasetFile) => decodeURIComponent(file.url.slice(file.url.lastIndexOf("/") + 1));

/**
 * Gives the manifest's settings to those of `files` that it lists, and returns the others as they are. A file is known
 * by its checksum, or else by its name. Only the checksum marks it as reference data: an edited copy is the user's own.
 */
export async function recogniseDatasets<File extends { name: string; data: Uint8Array | string }>(
  files: File[],
): Promise<(File & Partial<DatasetFile["use"]>)[]> {
  const matches = await Promise.all(
    files.map(async ({ name, data }) => {
      const checksum = typeof data === "string" ? undefined : await sha256(data);
      const exact = manifest.find((entry) => entry.sha256 === checksum);
      return { exact, entry: exact ?? manifest.find((entry) => [entry.name, publishedName(entry)].includes(name)) };
    }),
  );
  const givenName = (listed?: string) =>
    listed && files[matches.findIndex(({ entry }) => entry?.name === listed)]?.name;
  return files.map((file, index) => {
    const { exact, entry } = matches[index] ?? {};
    const settings = Object.entries({
      ...entry?.use,
      rowNames: givenName(entry?.use.rowNames),
      columnNames: givenName(entry?.use.columnNames),
      reference: exact && true,
    });
    return { ...Object.fromEntries(settings.filter(([, value]) => value !== undefined)), ...file };
  });
}

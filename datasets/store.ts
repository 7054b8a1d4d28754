/** The folder of downloaded files. A file counts only if it has the manifest's checksum. */
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type DatasetFile, publishedName, sha256 } from "./manifest.ts";

export const defaultFolder = join(import.meta.dirname, "files");

const downloadTimeoutMs = 300_000;

/** The file's bytes, if `folder` holds it intact. */
export async function readStored(file: DatasetFile, folder: string): Promise<Uint8Array | undefined> {
  const path = join(folder, file.name);
  if (!existsSync(path)) return undefined;
  const data = await readFile(path);
  return (await sha256(data)) === file.sha256 ? data : undefined;
}

async function download(file: DatasetFile): Promise<Uint8Array> {
  const response = await fetch(file.url, { signal: AbortSignal.timeout(downloadTimeoutMs) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function copy(file: DatasetFile, from: string): Promise<Uint8Array> {
  const path = [file.name, publishedName(file)].map((name) => join(from, name)).find(existsSync);
  if (!path) throw new Error(`it is not in ${from}`);
  return readFile(path);
}

/** Puts the file in `folder`, from its address or from the local folder `from`. A failure leaves nothing behind. */
export async function store(file: DatasetFile, folder: string, from?: string): Promise<"present" | "stored"> {
  if (await readStored(file, folder)) return "present";
  const data = await (from === undefined ? download(file) : copy(file, from));
  const found = await sha256(data);
  if (found !== file.sha256) throw new Error(`its SHA-256 is ${found}, not ${file.sha256}`);
  await mkdir(folder, { recursive: true });
  const path = join(folder, file.name);
  await writeFile(`${path}.part`, data);
  await rename(`${path}.part`, path);
  return "stored";
}

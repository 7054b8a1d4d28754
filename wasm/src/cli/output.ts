/** Writing files so that a fault leaves no part of one, and never replaces an input. */
import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { MircauseError, type TableFormat } from "../node.ts";
import { reasonOf } from "./inputs.ts";

export type Content = AsyncIterable<Uint8Array> | Uint8Array | string;

export function formatOf(path: string): TableFormat {
  return /\.xlsx$/i.test(path) ? "xlsx" : /\.csv(\.gz)?$/i.test(path) ? "csv" : "tsv";
}

const cannotWrite = (path: string, reason: string) => new MircauseError("option", `Cannot write ${path}: ${reason}.`);

/** Refuses, before any work is done, a path that cannot be written or that is one of `inputs`. */
export function checkWritable(path: string, inputs: string[]): void {
  if (path === "-") return;
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw cannotWrite(path, "it is a folder");
  if (existing?.isFile() && inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(path))) {
    throw cannotWrite(path, "it is one of the inputs");
  }
  try {
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, reasonOf(error));
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw cannotWrite(path, reasonOf(error));
  }
}

/** Writes beside `path` and then renames. "-" is standard output, and a name that ends in .gz is compressed. */
export async function writeOutput(path: string, content: Content): Promise<void> {
  const parts = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  if (path === "-" || path === "/dev/stdout") return pipeline(parts, process.stdout, { end: false });
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing?.isFile() ? realpathSync(path) : path;
  // A pipe or a device cannot be replaced.
  const draft = existing && !existing.isFile() ? undefined : `${target}.${process.pid}.part`;
  const discard = () => draft && rmSync(draft, { force: true });
  process.once("exit", discard);
  try {
    // A file that was private stays private.
    const file = createWriteStream(draft ?? target, { mode: existing?.mode });
    await (/\.gz$/i.test(path) ? pipeline(parts, createGzip(), file) : pipeline(parts, file));
    if (draft) renameSync(draft, target);
  } catch (error) {
    discard();
    throw error instanceof MircauseError ? error : cannotWrite(path, reasonOf(error));
  } finally {
    process.off("exit", discard);
  }
}

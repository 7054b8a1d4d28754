/** The ready studies that a local build puts in the page, made from the downloaded files. */
import { gzipSync } from "node:zlib";
import type { Limits } from "../wasm/src/generated/api.ts";
import type { InputFile } from "../wasm/src/read/input-file.ts";
import { toUtf8 } from "../wasm/src/read/text.ts";
import { unpack } from "../wasm/src/read/unpack.ts";
import { readSheets } from "../wasm/src/read/workbook.ts";
import { type DatasetFile, type ExampleId, filesOf } from "./manifest.ts";
import { defaultFolder, readStored } from "./store.ts";

export interface Example {
  id: ExampleId;
  title: string;
  description: string;
  /** Gzipped text under the manifest's names. They give the same study as the files as published. */
  files: (InputFile & { data: Uint8Array })[];
}

const examples: Omit<Example, "files">[] = [
  {
    id: "hmdd",
    title: "HMDD v3.2",
    description: "Curated miRNA-disease findings with causality, MeSH, and all six miRNA views.",
  },
  {
    id: "drugs",
    title: "SM2miR and HMDD v3.2",
    description: "Drug-miRNA and miRNA-disease findings with directions, and the similarities of Lv et al. 2015.",
  },
];

/** Without the columns of titles and quotations. Other species' rows stay, because they give drugs their names. */
function withoutProse(text: string): string {
  const rows = text.split(/\r?\n/).map((line) => line.split("\t"));
  const isNeeded = (_: string, column: number) => !/^(Reference|Support|Condition)/.test(rows[0]?.[column] ?? "");
  return rows.map((row) => row.filter(isNeeded).join("\t")).join("\n");
}

/** What a human study reads of the files that hold more. */
const trimmers: Record<string, (text: string) => string> = {
  "mature.fa": (text) => text.match(/^>hsa-[^>]*/gm)?.join("") ?? "",
  "aliases.txt": (text) => text.match(/^.*\bhsa-.*$/gm)?.join("\n") ?? "",
  "SM2miR3_2015.txt": withoutProse,
};

/** The one text of a file, archive or workbook. */
async function textOf(name: string, bytes: Uint8Array, limits: Limits): Promise<string> {
  const [member] = unpack(name, bytes, limits);
  if (!member) return "";
  const text = "bytes" in member ? toUtf8(member.bytes) : (await readSheets(name, member.parts, limits))[0]?.text;
  return new TextDecoder().decode(text);
}

async function compact({ name, use }: DatasetFile, bytes: Uint8Array, limits: Limits) {
  const text = await textOf(name, bytes, limits);
  return { name, data: gzipSync(trimmers[name]?.(text) ?? text, { level: 9 }), ...use, reference: true };
}

/** The examples whose files are all in `folder`. `limits` are those of the engine's about(). */
export async function exampleStudies(limits: Limits, folder = defaultFolder): Promise<Example[]> {
  const ready: Example[] = [];
  for (const example of examples) {
    const listed = filesOf(example.id);
    const stored = await Promise.all(listed.map((file) => readStored(file, folder)));
    if (!stored.every((bytes) => bytes !== undefined)) continue;
    const files = await Promise.all(listed.map((file, index) => compact(file, stored[index] as Uint8Array, limits)));
    ready.push({ ...example, files });
  }
  return ready;
}

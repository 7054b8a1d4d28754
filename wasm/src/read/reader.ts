/** Turns files into the core's documents. What a document holds, and what its names mean, is the core's business. */
import type { Core, Given } from "../core.ts";
import { MircauseError } from "../errors.ts";
import type { DocumentOrigin, InputReport, Limits, SheetPreview, Source, StudyOptions } from "../generated/api.ts";
import { addStructures } from "../structures.ts";
import type { InputFile } from "./input-file.ts";
import { isMeshXml, meshTable } from "./mesh-xml.ts";
import { encode, toUtf8, unquote } from "./text.ts";
import { unpack } from "./unpack.ts";
import { readSheets } from "./workbook.ts";

const quoteMark = 0x22;

/** Reads files into one core. Those of the last study stay there, so opening them again with other choices is quick. */
export class Reader {
  private readonly limits: Limits;
  /** The ids of each file's documents, by a digest of its bytes. */
  private readonly documents = new Map<string, number[]>();
  private nextId = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly core: Core) {
    this.limits = core.call("about", {}).limits;
  }

  /** What each sheet of a file seems to hold, given whatever the file says of itself. */
  preview(file: InputFile): Promise<SheetPreview[]> {
    return this.inTurn(async () => this.core.call("preview", await this.sourceOf(file)));
  }

  /** Joins the files into the study with this id. */
  open(study: number, files: InputFile[], options: Given<StudyOptions> = {}): Promise<InputReport> {
    return this.inTurn(async () => {
      const sources: Source[] = [];
      for (const file of files) sources.push(await this.sourceOf(file));
      const ids = sources.flatMap((source) => source.documents);
      for (const [digest, documents] of this.documents) {
        if (!documents.every((id) => ids.includes(id))) this.documents.delete(digest);
      }
      this.core.call("keepDocuments", { ids });
      return addStructures(this.core, study, this.core.call("open", { study, sources, options }));
    });
  }

  /** One at a time, or one study could drop the documents that another is about to use. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async sourceOf({ name, data, ...settings }: InputFile): Promise<Source> {
    if (typeof name !== "string" || (typeof data !== "string" && !(data instanceof Uint8Array))) {
      throw new MircauseError("option", "A file needs a name, and its data as a Uint8Array or a string.");
    }
    if (data.length > this.limits.fileBytes) {
      throw new MircauseError(
        "limit",
        `${name} is larger than ${this.limits.fileBytes / 2 ** 20} MB, which is the limit.`,
      );
    }
    const bytes = typeof data === "string" ? encode(data) : data;
    const digest = this.digestOf(bytes);
    const documents = this.documents.get(digest) ?? (await this.addFile(name, bytes));
    this.documents.set(digest, documents);
    return { name, documents, settings };
  }

  /** In pieces, so that a large file that shrinks to a small table is never in the core whole. */
  private digestOf(bytes: Uint8Array): string {
    const step = 2 ** 22;
    let digest = "";
    for (let at = 0; at < bytes.length; at += step)
      digest += `${this.core.call("digest", {}, bytes.subarray(at, at + step))} `;
    return digest;
  }

  private async addFile(file: string, bytes: Uint8Array): Promise<number[]> {
    const members = unpack(file, bytes, this.limits);
    const ids: number[] = [];
    for (const member of members) {
      const path = members.length > 1 ? member.path : "";
      if ("bytes" in member) {
        ids.push(this.addText({ file, sheet: path }, member.bytes));
        continue;
      }
      for (const { sheet, text } of await readSheets(file, member.parts, this.limits)) {
        ids.push(this.add({ file, sheet: path ? `${path}: ${sheet}` : sheet, workbook: true, split: true }, text));
      }
    }
    return ids;
  }

  private addText(origin: { file: string; sheet: string }, bytes: Uint8Array): number {
    if (isMeshXml(bytes)) return this.add({ ...origin, split: true }, meshTable(origin.file, bytes));
    const text = toUtf8(bytes);
    const delimiter = this.core.call("findDelimiter", {}, text.subarray(0, 2 ** 18));
    const cells = delimiter && text.includes(quoteMark) ? unquote(origin.file, text, delimiter) : null;
    return this.add({ ...origin, delimiter, split: cells !== null }, cells ?? text);
  }

  private add(origin: Given<DocumentOrigin>, text: Uint8Array): number {
    const id = this.nextId++;
    this.core.call("addDocument", { id, origin }, text);
    return id;
  }
}

import type { FileSettings } from "../generated/api.ts";

/**
 * A file to read, as plain data. Only `name` and `data` are needed: the rest corrects what is worked out from the
 * content. `rowNames` and `columnNames` are the `name` of another file that is opened with this one.
 */
export interface InputFile extends Partial<FileSettings> {
  name: string;
  /** The file's bytes, or pasted text. */
  data: Uint8Array | string;
}

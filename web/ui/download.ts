import type { FileParts } from "mircause";

export type Content = string | Blob | Uint8Array<ArrayBuffer> | FileParts;

/** Long enough for the browser to have taken hold of the file. */
const KEEP_MILLISECONDS = 10_000;

/** Hands a file to the browser's downloads. Nothing is saved unless all of it could be made. */
export async function download(name: string, content: Content): Promise<void> {
  const parts: BlobPart[] = [];
  if (typeof content === "object" && Symbol.asyncIterator in content) {
    for await (const part of content) parts.push(new Blob([part]));
  } else {
    parts.push(content);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name.replace(/[^\p{L}\p{N}.-]+/gu, "_");
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_MILLISECONDS, link.href);
}

import type { FileParts } from "mircause";

export type Content = string | Blob | Uint8Array<ArrayBuffer> | FileParts;

/** Long enough for the browser to have taken hold of the file. */
const KEEP_MILLISECONDS = 10_000;

/** Making a blob copies its bytes, and must not hold up the page. */
const SLICE_BYTES = 2 ** 23;

/** Hands a file to the browser's downloads. Nothing is saved unless all of it could be made. */
export async function download(name: string, content: Content): Promise<void> {
  const parts: BlobPart[] = [];
  if (typeof content === "object" && Symbol.asyncIterator in content) {
    for await (const part of content) {
      for (let at = 0; at < part.length; at += SLICE_BYTES) {
        parts.push(new Blob([part.subarray(at, at + SLICE_BYTES)]));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  } else {
    parts.push(content);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name.replace(/[^\p{L}\p{N}.-]+/gu, "_");
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_MILLISECONDS, link.href);
}

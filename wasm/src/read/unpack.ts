/** Opens gzip and zip, within the limits on size and nesting. */
import { Gunzip, unzipSync } from "fflate";
import { MircauseError } from "../errors.ts";
import type { Limits } from "../generated/api.ts";

/** A plain file, or a workbook as the files that it is made of. `path` is empty unless it came out of a zip archive. */
export type Member = { path: string; bytes: Uint8Array } | { path: string; parts: Record<string, Uint8Array> };

const startsWith = (bytes: Uint8Array, ...signature: number[]) => signature.every((byte, at) => bytes[at] === byte);

/** Folders, and what macOS adds to an archive. */
const isClutter = (path: string) => /\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(path);

const mostMembers = 1000;
const mostHeld = 2 ** 27;

function eachChunk(gzip: Uint8Array, take: (chunk: Uint8Array) => void): void {
  const stream = new Gunzip(take);
  // A byte unpacks to 1,032 at most, so no chunk is large.
  const step = 2 ** 15;
  for (let at = 0; at < gzip.length; at += step) stream.push(gzip.subarray(at, at + step), at + step >= gzip.length);
}

export function unpack(name: string, bytes: Uint8Array, limits: Limits): Member[] {
  let unpacked = 0;
  let members = 0;

  function count(size: number): void {
    unpacked += size;
    if (unpacked <= limits.fileBytes) return;
    throw new MircauseError(
      "limit",
      `${name} unpacks to more than ${limits.fileBytes / 2 ** 20} MB, which is the limit.`,
    );
  }

  /** What is very large is only measured at first, so that what is too large is refused without being held. */
  function gunzip(packed: Uint8Array): Uint8Array {
    const chunks: Uint8Array[] = [];
    let size = 0;
    eachChunk(packed, (chunk) => {
      count(chunk.length);
      size += chunk.length;
      if (size <= mostHeld) chunks.push(chunk);
      else chunks.length = 0;
    });
    const whole = new Uint8Array(size);
    let end = 0;
    const append = (chunk: Uint8Array) => {
      whole.set(chunk, end);
      end += chunk.length;
    };
    if (size <= mostHeld) chunks.forEach(append);
    else eachChunk(packed, append);
    return whole;
  }

  function unzip(packed: Uint8Array): Record<string, Uint8Array> {
    // First the sizes alone. A member is never unpacked past the size that it declares.
    unzipSync(packed, {
      filter({ size, originalSize }) {
        count(Math.max(size, originalSize));
        if (++members <= mostMembers) return false;
        throw new MircauseError("limit", `${name} holds more than ${mostMembers} files, which is the limit.`);
      },
    });
    return unzipSync(packed, { filter: (member) => !isClutter(member.name) });
  }

  function open(path: string, content: Uint8Array, depth: number): Member[] {
    const gzip = startsWith(content, 0x1f, 0x8b);
    if (!gzip && !startsWith(content, 0x50, 0x4b, 3, 4)) return [{ path, bytes: content }];
    if (depth >= limits.archiveDepth) {
      throw new MircauseError(
        "limit",
        `${name} has archives more than ${limits.archiveDepth} deep, which is the limit.`,
      );
    }
    if (gzip) return open(path, gunzip(content), depth + 1);
    const parts = unzip(content);
    if ("xl/workbook.xml" in parts) return [{ path, parts }];
    if ("mimetype" in parts || "[Content_Types].xml" in parts) {
      throw new MircauseError("input", `${name} is not text or an .xlsx workbook. Save it as .xlsx, CSV or TSV.`);
    }
    return Object.entries(parts).flatMap(([inner, part]) => open(path ? `${path}/${inner}` : inner, part, depth + 1));
  }

  try {
    return open("", bytes, 0);
  } catch (error) {
    if (error instanceof MircauseError) throw error;
    throw new MircauseError(
      "input",
      `${name} is cut short, damaged or locked, and cannot be unpacked. Save or download it again.`,
    );
  }
}

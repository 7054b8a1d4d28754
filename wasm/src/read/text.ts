/** From bytes to UTF-8, and from quoted text to cells. */
import { analyse } from "chardet";
import Papa from "papaparse";
import { MircauseError } from "../errors.ts";

const encoder = new TextEncoder();
export const encode = (text: string): Uint8Array => encoder.encode(text.normalize());

/** Where the bytes stop being ASCII. Only what follows says anything about the encoding. */
function asciiLength(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  // Four at a time, none of them zero or above 127.
  for (; at + 4 <= bytes.length; at += 4) {
    const four = view.getInt32(at);
    if ((four | (four - 0x01010101)) & 0x80808080) break;
  }
  while (at < bytes.length && view.getInt8(at) > 0) at++;
  return at;
}

/** What a few accented letters are enough to tell apart from the Western code page. The Latin ones are not. */
const distinct = /^(UTF-8|UTF-16|GB18030|Big5|Shift_JIS|EUC-|windows-1251)/;

export function toUtf8(bytes: Uint8Array): Uint8Array {
  const start = asciiLength(bytes);
  if (start === bytes.length) return bytes;
  const sample = bytes.subarray(start & ~1, start + 2 ** 14);
  const found = analyse(sample).find(({ name, confidence }) => distinct.test(name) && confidence > 25);
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
  return encode(new TextDecoder(found?.name ?? "windows-1252").decode(bytes, { stream: true }));
}

/** One line of a document. A line break or tab inside a cell becomes a space. */
export const lineOf = (cells: string[]): string => cells.map((cell) => cell.replace(/[\t\r\n]+/g, " ")).join("\t");

/**
 * The text with its quotes removed and a tab between cells, on the same lines. Null for tab-separated text whose
 * quotes do not pair up: there they are part of the cells.
 */
export function unquote(name: string, bytes: Uint8Array, delimiter: string): Uint8Array | null {
  // papaparse takes one kind of line end for a whole text, and only sees a quote at the very start of a cell.
  let text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  if (delimiter !== " ") text = text.replace(new RegExp(`(^|[${delimiter}]) +"(?![${delimiter}\n]|$)`, "gm"), '$1"');
  const lines: string[] = [];
  let broken = false;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      broken = errors.length > 0;
      if (broken) return parser.abort();
      lines.push(lineOf(data));
      for (const cell of data)
        for (let at = cell.indexOf("\n"); at >= 0; at = cell.indexOf("\n", at + 1)) lines.push("");
    },
  });
  if (!broken) return encoder.encode(lines.join("\n"));
  if (delimiter === "\t") return null;
  throw new MircauseError(
    "input",
    `${name}, line ${lines.length + 1}: a quote is not closed, or stands inside a quoted cell without being doubled.`,
  );
}

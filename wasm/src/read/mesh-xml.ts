/** MeSH's descriptor XML, some 300 MB, streamed into a table of one line for each descriptor. */
/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { MircauseError } from "../errors.ts";
import { encode, lineOf } from "./text.ts";

/** The table's columns, by their place in a descriptor's record. Several values have a bar between them. */
const columns = new Map([
  ["DescriptorUI", 0],
  ["DescriptorName/String", 1],
  ["TreeNumberList/TreeNumber", 2],
  ["ConceptList/Concept/TermList/Term/String", 3],
]);

export const isMeshXml = (bytes: Uint8Array): boolean =>
  /^\s*<[\s\S]*<DescriptorRecord\b|^\s*<DescriptorRecord/.test(new TextDecoder().decode(bytes.subarray(0, 2000)));

export function meshTable(name: string, bytes: Uint8Array): Uint8Array {
  const lines = ["DescriptorUI\tDescriptorName\tTreeNumbers\tTerms"];
  let record: string[][] | undefined;
  const path: string[] = [];
  const refuse = () => {
    throw new MircauseError(
      "input",
      `${name} is cut short or is not well-formed XML, after descriptor ${lines.length - 1}.`,
    );
  };
  const parser = new Parser();
  parser.on("openTag", (tag) => {
    if (record) path.push(tag);
    else if (tag === "DescriptorRecord") record = [[], [], [], []];
  });
  parser.on("closeTag", () => {
    if (!record || path.pop() !== undefined) return;
    lines.push(lineOf(record.map((values) => values.join("|"))));
    record = undefined;
  });
  parser.on("text", (text, decode) => {
    const column = path.length <= 5 && text.trim() ? columns.get(path.join("/")) : undefined;
    if (column !== undefined) record?.[column]?.push(decode(text));
  });
  parser.on("error", refuse);
  const decoder = new TextDecoder();
  const step = 2 ** 20;
  for (let at = 0; at < bytes.length; at += step)
    parser.write(decoder.decode(bytes.subarray(at, at + step), { stream: true }));
  parser.end();
  if (record) refuse();
  return encode(lines.join("\n"));
}

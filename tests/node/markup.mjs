/** Reading back the SVG and HTML that the package writes. */
import assert from "node:assert/strict";
import { Parser } from "saxen";
import { teachingStudy } from "../../datasets/teaching.ts";

const XML_CHARACTERS = /^[\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u;

/** Every element as {tag, attributes, text}, in order. Fails unless the source is well-formed XML. */
export function elementsOf(source) {
  assert.match(source, XML_CHARACTERS);
  assert.doesNotMatch(source, /&(?!#\d+;)|]]>|<!|<\?/);
  const [all, open] = [[], []];
  const parser = new Parser();
  parser.on("error", assert.ifError).on("warn", assert.ifError);
  parser.on("openTag", (tag, attributesOf, decode) => {
    const attributes = Object.entries(attributesOf()).map(([name, value]) => [name, decode(value)]);
    all.push({ tag, attributes: Object.fromEntries(attributes), text: "" });
    open.push(all.at(-1));
  });
  parser.on("text", (text, decode) => {
    for (const element of open) element.text += decode(text);
  });
  parser.on("closeTag", () => open.pop());
  parser.parse(source);
  assert.deepEqual(open, []);
  return all;
}

export const textsOf = (source, tag = "text") =>
  elementsOf(source)
    .filter((element) => element.tag === tag)
    .map(({ text }) => text);

export const SVG_TAGS = ["svg", "title", "desc", "rect", "path", "text", "tspan", "image"];

/** Fails on any element but `tags`, and on what a missing or impossible number leaves behind. */
export function assertSound(source, tags = SVG_TAGS) {
  for (const { tag } of elementsOf(source)) assert.ok(tags.includes(tag), `an element ${tag}`);
  assert.doesNotMatch(source.replace(/base64,[^"]*/, ""), /NaN|Infinity|∞|undefined|\[object|(width|height)="-/);
}

export const AWKWARD = { formula: "=1+1", image: "<img src=x>", ending: "]]>&", script: "</style><script>" };

/** A small teaching study in which three diseases, a drug and a file have those names. */
export function awkwardFiles() {
  const files = teachingStudy({ mirnas: 40, diseases: 12, drugs: 12 });
  const namesIn = (role, column) => {
    const rows = files.find((file) => file.role === role).data.split("\n");
    return [...new Set(rows.slice(1, -1).map((row) => row.split("\t")[column]))];
  };
  const diseases = namesIn("associations", 2);
  const renamed = [
    ...[AWKWARD.formula, AWKWARD.image, AWKWARD.ending].map((name, index) => [diseases[index], name]),
    [namesIn("drug-mirna", 0)[0], AWKWARD.script],
  ];
  return files.map((file) => ({
    ...file,
    name: file.role === "associations" ? `${AWKWARD.image}.tsv` : file.name,
    data: renamed.reduce((text, [name, awkward]) => text.replaceAll(name, () => awkward), file.data),
  }));
}

/** What the tests of the package and the command share. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { teachingStudy } from "../../datasets/teaching.ts";
import { root } from "../../scripts/shell.ts";

export { root };
export const cli = join(root, "dist/package/cli.js");

/** A path inside the real data. */
export const data = (path) => join(process.env.MIRCAUSE_DATA ?? "", path);
/** Options for a test that needs the real data. */
export const needsData = { skip: !process.env.MIRCAUSE_DATA && "needs MIRCAUSE_DATA" };

const scratch = mkdtempSync(join(tmpdir(), "mircause-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "t"));

/** Writes `content` into a new folder, and returns the file's path. */
export function fileWith(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the command: {status, stdout, stderr}. */
export const attempt = (...args) =>
  spawnSync(process.execPath, [cli, ...args.flat(2).map(String)], { encoding: "utf8", maxBuffer: 2 ** 30 });

/** Runs the command, which must succeed, and returns its JSON report. */
export function mircause(...args) {
  const { status, stdout, stderr } = attempt(...args, "--json");
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** Runs the command, which must exit 2 with one line, and returns that line. */
export function refusal(...args) {
  const { status, stdout, stderr } = attempt(...args);
  assert.equal(status, 2, stderr);
  assert.equal(stdout, "");
  assert.match(stderr, /^mircause: .*\n$/);
  return stderr;
}

export const readText = (path) =>
  (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();

export const readCells = (path) =>
  readText(path)
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t"));

/** A table with a header, as one object per row. */
export function readRows(path) {
  const [header, ...rows] = readCells(path);
  return rows.map((row) => Object.fromEntries(header.map((title, column) => [title, row[column]])));
}

/** A labelled matrix as a map from "row<TAB>column" to its number, without the empty cells. */
export function readMatrix(path) {
  const [header, ...rows] = readCells(path);
  const cells = new Map();
  for (const [name, ...values] of rows) {
    for (const [column, value] of values.entries())
      if (value !== "") cells.set(`${name}\t${header[column + 1]}`, Number(value));
  }
  return cells;
}

export function assertNear(actual, expected, tolerance, what = "value") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

export function assertAtLeast(actual, least, what = "value") {
  assert.ok(actual >= least, `${what} is ${actual}, below ${least}`);
}

/** The teaching study without its drug layer, as the library takes it and as flags. */
export const teachingFiles = teachingStudy({ drugs: 0 });
export const flagsFor = (files) => files.flatMap(({ name, data, role }) => [`--${role}`, fileWith(name, data)]);

export async function bytesOf(parts) {
  const all = [];
  for await (const part of parts) all.push(part);
  return Buffer.concat(all);
}

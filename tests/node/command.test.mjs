import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import readXlsxFile from "read-excel-file/node";
import {
  assertNear,
  attempt,
  cli,
  fileWith,
  flagsFor,
  mircause,
  newFolder,
  readMatrix,
  readRows,
  readText,
  refusal,
  teachingFiles,
} from "./support.mjs";

const teaching = flagsFor(teachingFiles);
const PAIRS = "mirna\tdisease\nhsa-mir-1\tGout\nhsa-mir-2\tGout\nhsa-mir-2\t=1+1\nhsa-mir-3\t<img src=x>\n";
const pairs = ["--associations", fileWith("pairs.tsv", PAIRS)];

test("predict writes every pair with its status, in each format", async () => {
  const folder = newFolder();
  for (const name of ["out.tsv", "out.tsv.gz", "out.csv", "out.xlsx"])
    mircause("predict", pairs, "--out", join(folder, name));
  const rows = readRows(join(folder, "out.tsv"));
  assert.equal(rows.length, 9);
  assert.equal(rows.filter((row) => row.status === "known").length, 4);
  assert.ok(rows.every((row) => Number.isFinite(Number(row.score))));
  assert.deepEqual(readRows(join(folder, "out.tsv.gz")), rows);
  assert.equal(readText(join(folder, "out.csv")), readText(join(folder, "out.tsv")).replaceAll("\t", ","));
  assert.deepEqual(new Set(rows.map((row) => row.disease)), new Set(["Gout", "'=1+1", "<img src=x>"]));
  const [{ data: sheet }] = await readXlsxFile(join(folder, "out.xlsx"));
  assert.deepEqual(
    sheet.slice(1).map((row) => [row[1], row[2]]),
    rows.map((row) => [row.disease.replace(/^'/, ""), Number(row.score)]),
  );
});

test("a fault in an input is one message with the file and the place, and leaves the output as it was", () => {
  const folder = newFolder();
  const out = join(folder, "out.tsv");
  writeFileSync(out, "earlier");
  const withMatrix = (name, second) => {
    const text = `mirna\thsa-mir-1\thsa-mir-2\thsa-mir-3\nhsa-mir-1\t1\t0.5\t0.1\n${second}\nhsa-mir-3\t0.1\t0.2\t1\n`;
    return refusal("predict", pairs, "--similarity", `own=${fileWith(name, text)}`, "--out", out);
  };
  assert.match(refusal("predict", "--associations", "absent.tsv", "--out", out), /absent\.tsv: no such file/);
  assert.match(withMatrix("ragged.tsv", "hsa-mir-2\t0.5\t1"), /ragged\.tsv.*line 3/);
  assert.match(withMatrix("words.tsv", "hsa-mir-2\t0.5\t1\thigh"), /words\.tsv.*line 3.*column 4/);
  assert.deepEqual(readdirSync(folder), ["out.tsv"]);
  assert.equal(readText(out), "earlier");
});

test("an input is never overwritten", () => {
  assert.match(refusal("predict", pairs, "--out", pairs[1]), /one of the inputs/);
  assert.equal(readText(pairs[1]), PAIRS);
});

test("a wrong option is refused by name", () => {
  for (const [flags, message] of [
    [["--model", "magic"], /one of learned, dni-mdcap, mdcap, popularity/],
    [["--set", "embedding.p=0"], /"embedding\.p" must be from 0\.001 to 1000/],
    [["--set", "embedding.size=3"], /no option "embedding\.size"/],
    [["--weight", "colour=1"], /no view "colour"/],
    [["--weight", "__proto__=1"], /no view "__proto__"/],
    [["--weight", "tfs=1"], /tfs needs a file of transcription factors/],
    [["--seed", "1.5"], /whole number/],
    [["--workers", "0"], /"workers" must be/],
    [["--frobnicate"], /unknown option/],
    [["--memory", "10"], /needs about \d+ MB, and 10 MB are available/],
  ]) {
    assert.match(refusal("predict", pairs, flags), message);
  }
});

test("nothing causal is refused, with the way to predict any association", () => {
  const associated = [
    "--associations",
    fileWith("a.tsv", "mirna\tdisease\tcausality\nhsa-mir-1\tGout\tno\nhsa-mir-2\tAcne\tno\n"),
  ];
  assert.match(refusal("predict", associated), /--any-association/);
  assert.equal(mircause("predict", associated, "--any-association").known, 2);
});

test("another tool's scores, made without the held-out pairs, get the figures that ours get", () => {
  const folder = newFolder();
  const ours = mircause("evaluate", teaching, "--split", "fifth", "--model", "mdcap", "--out", folder);
  const heldOut = join(folder, "held-out.tsv");
  const hidden = new Set(readRows(heldOut).map((row) => row.mirna + row.disease));
  const all = readRows(teaching[teaching.indexOf("--associations") + 1]).map((row) => ({ ...row, mirna: row.mir }));
  const kept = all.filter((row) => row.causality !== "yes" || !hidden.has(row.mirna + row.disease));
  const trainingFile = fileWith(
    "training.tsv",
    ["mirna\tdisease\tcausality", ...kept.map((row) => `${row.mirna}\t${row.disease}\t${row.causality}`)].join("\n"),
  );
  const names = (column) => [
    `--${column}s`,
    fileWith("names.txt", [...new Set(all.map((row) => row[column]))].join("\n")),
  ];
  const scores = join(folder, "scores.tsv");
  mircause(
    "predict",
    teaching.with(teaching.indexOf("--associations") + 1, trainingFile),
    names("mirna"),
    names("disease"),
    "--model",
    "mdcap",
    "--out",
    scores,
  );
  const theirs = mircause("evaluate", teaching, "--test", heldOut, "--scores", scores);
  assert.deepEqual(theirs.measures.scores, ours.measures.mdcap);
  assert.deepEqual(theirs.measures.popularity, ours.measures.popularity);
  assert.match(refusal("evaluate", teaching, "--scores", scores), /cannot be tested in folds/);
});

test("every split, sampling and ablations run, beside popularity", () => {
  for (const flags of [
    ["--folds", 3],
    ["--split", "mirnas", "--folds", 2],
    ["--split", "diseases", "--folds", 2],
  ]) {
    const { measures, details } = mircause("evaluate", teaching, flags, "--negative-ratio", 5);
    assert.ok(measures.learned.auroc > measures.popularity.auroc, flags.join(" "));
    assert.ok(
      details.learned.lower.auroc < measures.learned.auroc && measures.learned.auroc < details.learned.upper.auroc,
    );
  }
  const { ablations } = mircause("evaluate", teaching, "--split", "fifth", "--model", "dni-mdcap", "--ablations");
  assert.deepEqual(
    ablations.map((ablation) => ablation.without),
    ["imputation", "sequence", "expression", "gaussian", "pathways", "targets", "tfs", "diseases"],
  );
  assert.match(refusal("evaluate", pairs), /too few for 10 folds/);
  assert.match(refusal("evaluate", pairs, "--pmid-before", 100), /PMIDs on both sides/);
});

test("a similarity that was written gives the same scores when it is read back", () => {
  const folder = newFolder();
  const [matrix, direct, again] = ["sequence.tsv", "direct.tsv", "again.tsv"].map((name) => join(folder, name));
  mircause("similarity", "sequence", teaching, "--out", matrix);
  assert.equal(readMatrix(matrix).size, 120 * 120);
  mircause("predict", teaching, "--model", "dni-mdcap", "--out", direct);
  mircause("predict", teaching, "--model", "dni-mdcap", "--similarity", `sequence=${matrix}`, "--out", again);
  assert.equal(readText(again), readText(direct));
});

test("a top share gives a network of that density", () => {
  const { networks } = mircause("predict", teaching, "--model", "dni-mdcap", "--threshold", "sequence=12%");
  assertNear(networks.find((network) => network.view === "sequence").density, 0.12, 0.01);
});

test("explain and influence print their findings", () => {
  const [{ mirna, disease }] = mircause("predict", teaching).pairs;
  assert.match(attempt("explain", mirna, disease, teaching).stdout, /rank 1 of[\s\S]*Popularity alone[\s\S]*PMIDs/);
  const mine = fileWith("mine.tsv", `${mirna}\t${disease}\n`);
  const influence = mircause("influence", mine, teaching, "--associations", mine);
  assert.deepEqual(
    influence.pairs.map((pair) => [pair.mirna, pair.rankWithout]),
    [[mirna, 1]],
  );
  assert.ok(influence.measures.learned.auroc > 0.999);
});

test("serve gives the page on loopback", async (t) => {
  const server = spawn(process.execPath, [cli, "serve", "--port", "0"]);
  t.after(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  assert.equal(await (await fetch(address)).text(), readFileSync(join(cli, "../mircause.html"), "utf8"));
  assert.equal((await fetch(`${address}cli.js`)).status, 404);
});
